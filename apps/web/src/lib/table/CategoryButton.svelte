<script lang="ts">
  import type { CardRow } from "@poker-dice/controller";
  import { stayHome } from "../keyboard";
  import { getSend, once } from "../send";
  import { words } from "../words";

  let { row }: { row: CardRow } = $props();
  const send = getSend();
</script>

<button
  class={[row.state, { hinted: row.hinted }]}
  data-category={row.category}
  aria-label={row.spoken}
  aria-disabled={row.state === "open" || row.state === "taken"}
  onmousedown={stayHome}
  onclick={once(() => send({ type: "score", category: row.category }))}
>
  <span class="label">{row.label}</span>
  <span class="points" {@attach words(() => row.points)}></span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
    /* The grid sets its size, so new points need not lay out the whole card again. */
    contain: size layout;
    padding: 0 0.3em 0 0.4em;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    white-space: nowrap;
    outline-offset: -0.1875rem;

    &:last-child {
      border-color: transparent;
    }

    &:focus-visible {
      border-radius: 0.375rem;
    }

    @media (hover: hover) {
      &[aria-disabled="false"]:hover {
        background: var(--paper-shade);
      }
    }
  }

  /* One size whatever it holds, so that it never shifts. */
  .points {
    flex: none;
    width: 2.5em;
    min-height: 1.65em;
    line-height: 1.65;
    text-align: center;
  }

  .offer {
    font-weight: 600;

    .points {
      outline: 1px solid transparent;
      border-radius: 1em;
      color: var(--good);
      background: var(--good-tint);
    }
  }

  .zero .points,
  .taken {
    color: var(--ink-soft);
  }

  .taken .points {
    width: 1.92em;
    min-height: 0;
    font:
      700 1.3em / 1.27 Kalam,
      cursive;
    color: var(--pen);
    translate: 0 0.08em;
  }

  .hinted::after {
    content: "";
    position: absolute;
    inset: 0.125rem -0.0625rem;
    border: 0.125rem dashed var(--pen);
    border-radius: 0.5rem;
    background: #4aa8ff22;
  }
</style>
