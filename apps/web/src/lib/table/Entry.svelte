<!-- @component A roll of the player's own dice: the hand so far, and six large dice to tap. -->
<script lang="ts">
  import { isRepeatable, type View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import Face from "../Face.svelte";
  import { getSend } from "../send";

  let { view, entry }: { view: View; entry: NonNullable<View["entry"]> } = $props();
  const send = getSend();
  const undo = $derived(view.buttons[0]);
  const spoken = $derived(
    view.dice.map(({ face, held }) => (held ? `${face} (held)` : face || "blank")),
  );
</script>

<!-- The focus rests on the group, so that Space and Enter enter nothing. -->
<div class="faces" role="group" aria-label="Enter a face" tabindex="-1" data-default>
  {#each entry.faces as { label, command } (label)}
    <button
      aria-label="Enter {label}"
      aria-keyshortcuts={label}
      data-repeatable
      onclick={() => send(command)}
    >
      <Face face={Number(label)} />
      <kbd aria-hidden="true">{label}</kbd>
    </button>
  {/each}
</div>
<!-- Undo is where it is once the roll is complete, since a typo may be in the last face. -->
<div class="so-far">
  <CommandButton button={undo} repeatable={isRepeatable(view, undo.command)} />
  <div class="hand" role="img" aria-label="Hand: {spoken.join(', ')}">
    {#each view.dice as { face, held }, position (position)}
      <span class={{ held, next: position === entry.position }}><Face {face} {held} /></span>
    {/each}
  </div>
</div>

<style>
  .so-far {
    display: grid;
    grid-template: var(--controls) / 1fr 3fr;
    gap: 0.5rem;

    :global(.button) {
      padding: 0 0.25rem;
    }
  }

  .hand {
    display: grid;
    grid-template-columns: repeat(5, calc(var(--die) * 0.6));
    gap: calc(var(--die) * 0.12);
    place-content: center;
  }

  span {
    border-radius: 19%;
  }

  .held {
    translate: 0 -15%;
  }

  .next {
    outline: 0.125rem solid var(--sky);
    outline-offset: 0.0625rem;
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, var(--die)));
    align-content: center;
    justify-content: space-between;
    gap: min(1.4vw, 0.75rem);
    min-height: calc(var(--die) + var(--caption));
    outline: none;

    @media (orientation: landscape) and (width < 48rem) {
      gap: 0.1875rem;
    }

    /* Six in a row would be too small for a finger. */
    @media (orientation: landscape) and (width < 40rem) and (min-height: 20rem) {
      grid-template-columns: repeat(3, 3.5rem);
      justify-content: center;

      kbd {
        display: none;
      }
    }
  }

  button {
    border-radius: 0.75rem;

    &:active {
      translate: 0 0.125rem;
    }
  }

  kbd {
    display: block;
    font: inherit;
    font-size: 0.8125rem;
    line-height: var(--caption);
    color: var(--chalk-soft);
  }
</style>
