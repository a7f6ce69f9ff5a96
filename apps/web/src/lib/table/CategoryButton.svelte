<script lang="ts">
  import type { CardRow } from "@poker-dice/controller";
  import { getSend, once } from "../send";

  let { row }: { row: CardRow } = $props();
  const send = getSend();
</script>

<button
  class={[row.state, { hinted: row.hinted }]}
  data-category={row.category}
  aria-label={row.spoken}
  aria-disabled={row.state === "open" || row.state === "taken"}
  onclick={once(() => send({ type: "score", category: row.category }))}
>
  <span class="label">{row.label}</span>
  {#key row.points}<span class="points">{row.points}</span>{/key}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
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

  .points {
    flex: none;
    width: 2.5em;
    text-align: center;
  }

  .offer {
    font-weight: 650;

    .points {
      padding: 0.15em 0;
      border: 1px solid transparent;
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
    width: 1.9em;
    font:
      700 1.3em / 1 Kalam,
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
