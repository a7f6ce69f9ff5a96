<script lang="ts">
  import { isRepeatable, type View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";

  /** @param isEnough The hand cannot be bettered, so Roll does not invite. */
  let { view, isEnough }: { view: View; isEnough: boolean } = $props();
</script>

<div>
  {#each view.buttons as button, index (index)}
    <CommandButton
      {button}
      class={[button.id, { primary: index === view.primary, spare: isEnough }]}
      isDefault={index === view.primary}
      repeatable={isRepeatable(view, button.command)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: var(--controls) / 1fr 1.9fr 1fr;
    gap: 0.5rem;

    :global(.button) {
      min-width: 0;
      padding: 0 0.25rem;
      line-height: 1.1;
    }

    :global(.primary.roll) {
      font-size: 1.375em;
      /* It springs back in the leap's first frame, which must have nothing to paint. */
      will-change: translate;
    }

    /* A long detail goes under its label. */
    :global(:not(.primary.roll) > small) {
      display: block;
      font-size: 0.8em;
    }

    :global(.primary.spare[aria-disabled="false"]) {
      border-color: #fff6;
      color: inherit;
      background: none;
      box-shadow: none;
    }

    :global(.apply) {
      border-color: var(--sky);
      color: #072638;
      background: var(--sky) !important;
    }

    @media (width < 22.5rem), (orientation: landscape) and (width < 48rem) {
      gap: 0.375rem;
      font-size: 0.875rem;
    }

    @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
      gap: 1rem;
      font-size: 1.125rem;
    }

    @media (width < 17.5rem) {
      grid-template: none / 1fr 1fr;

      :global(.button:nth-child(2)) {
        grid-area: 1 / span 2;
      }
    }
  }
</style>
