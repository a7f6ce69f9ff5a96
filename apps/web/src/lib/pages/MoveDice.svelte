<!-- @component A hand, with the dice that a move does not keep drawn faint and small. -->
<script lang="ts">
  import type { PicturedDie } from "@poker-dice/controller";
  import Face from "../Face.svelte";

  let { dice }: { dice: readonly PicturedDie[] } = $props();
</script>

<span class="dice" role="img" aria-label={dice.map(({ face }) => face).join(" ")}>
  {#each dice as { face, kept }, index (index)}
    <span class={{ kept }}><Face {face} /></span>
  {/each}
</span>

<style>
  .dice {
    --face-border: 1px solid #8d8264;
    --face-shadow: none;
    display: inline-flex;
    flex: none;
    gap: 0.1em;
    vertical-align: middle;

    span {
      width: var(--small-die, 1.55em);
    }

    span:not(.kept) {
      opacity: 0.4;
      scale: 0.8;
    }
  }
</style>
