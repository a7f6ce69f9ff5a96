<script lang="ts">
  import type { CardRow } from "@poker-dice/controller";
  import { getSend } from "../send";
  import Text from "../Text.svelte";

  interface Props {
    row: CardRow;
    canScore: boolean;
    /** The dice have yet to land. */
    inAir: boolean;
    /** Its points are being written. */
    isNew: boolean;
    /** The rarest hand is on the table, and this is its place. */
    shines: boolean;
  }

  let { row, canScore, inAir, isNew, shines }: Props = $props();
  const { category, label, hinted, spoken, points, value, pays } = $derived(row);
  const isTaken = $derived(row.state === "taken");
  const state = $derived(inAir && !isTaken ? "open" : row.state);
  const send = getSend();
</script>

<button
  class={[state, { hinted, shines }]}
  data-category={category}
  aria-label={spoken}
  aria-disabled={!canScore || isTaken}
  onclick={() => send({ type: "score", category })}
>
  <span class="label">
    {label}
    {#if !isTaken}<small>{pays}</small>{/if}
  </span>
  <span class={["points", isTaken && { written: true, zero: value === 0, fresh: isNew }]}>
    <Text value={state === "open" ? "" : points} />
  </span>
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
    container-type: size;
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

    &[aria-disabled="false"]:active {
      background: var(--paper-shade);
    }

    @media (hover: hover) {
      &[aria-disabled="false"]:hover {
        background: var(--paper-shade);
      }
    }
  }

  .label {
    position: relative;
  }

  button:not(.taken) .label {
    translate: 0 -0.35em;
  }

  small {
    position: absolute;
    top: 88%;
    left: 0;
    font-size: max(0.6875rem, 0.68em);
    font-weight: 400;
    color: var(--ink-soft);
  }

  /* Rows too low for a second line. */
  @container (height < 2.375rem) {
    button:not(.taken) .label {
      translate: none;
    }

    small {
      display: none;
    }
  }

  /* One size whatever it holds, so that it never shifts. */
  .points {
    flex: none;
    width: 2.5em;
    min-height: 1.6em;
    line-height: 1.6;
    text-align: center;
  }

  .offer {
    font-weight: 600;

    .points {
      outline: 1px solid transparent;
      border-radius: 1em;
      color: var(--good);
      background: var(--good-tint);
      animation: pop 0.22s var(--spring);
    }
  }

  .shines {
    border-radius: 0.375rem;
    background: #f5c45340;

    .points {
      color: var(--on-gold);
      background: var(--gold);
    }
  }

  button.zero .points,
  .taken {
    color: var(--ink-soft);
  }

  .taken .points {
    width: 1.92em;
    min-height: 0;
    line-height: 1.27;
  }

  .hinted::after {
    content: "";
    position: absolute;
    inset: -0.125rem -0.0625rem;
    border: 0.125rem dashed var(--pen);
    border-radius: 0.5rem;
    background: #4aa8ff22;
  }
</style>
