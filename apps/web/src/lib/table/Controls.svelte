<script lang="ts">
  import { menuItem, type View } from "@poker-dice/controller";
  import { getSend, once } from "../send";

  let { view }: { view: View } = $props();
  const send = getSend();
  const undo = $derived(menuItem(view, "undo"));
  const hint = $derived(
    view.hint
      ? { label: "Apply hint", enabled: true, command: { type: "apply-hint" } as const }
      : menuItem(view, "hint"),
  );
</script>

<!-- aria-disabled, not disabled: the focus stays put, and a press is told why it cannot work. -->
<div>
  <button class="button" aria-disabled={!undo.enabled} onclick={once(() => send(undo.command))}>
    {undo.label}
  </button>
  <button
    class="button primary"
    data-home
    aria-disabled={!view.canRoll}
    onclick={once(() => send({ type: "roll" }))}
  >
    Roll <small>{view.rollsLeft}</small>
  </button>
  <button
    class={["button", { apply: view.hint }]}
    aria-disabled={!hint.enabled}
    onclick={once(() => send(hint.command))}
  >
    {#key hint.label}<span>{hint.label}</span>{/key}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1.9fr 1fr;
    gap: 0.5rem;
    height: 3.25rem;

    @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
      gap: 1rem;
      height: 4.25rem;
      font-size: 1.125rem;
    }
  }

  button {
    min-width: 0;
    padding: 0 0.25rem;
    line-height: 1.1;
  }

  .primary {
    font-size: 1.375em;
  }

  small {
    display: inline-block;
    width: 3em;
    font-size: 0.65em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .apply {
    border-color: var(--sky);
    color: #072638;
    background: var(--sky) !important;
  }
</style>
