<script lang="ts">
  import type { Cell } from "@poker-dice/controller";
  import Face from "../Face.svelte";
  import GradeMark from "../GradeMark.svelte";
  import Text from "../Text.svelte";

  let { cell }: { cell: Exclude<Cell, string> } = $props();
  const { text, dice, grade, share } = $derived(cell);
</script>

{#if grade}<GradeMark {grade} />{/if}
<Text value={text} />
{#if dice}
  <span class="dice" role="img" aria-label={dice.join(" ")}>
    {#each dice as face, index (index)}<span><Face {face} /></span>{/each}
  </span>
{/if}
{#if share !== undefined}<progress value={share} aria-hidden="true"></progress>{/if}

<style>
  .dice {
    --face-border: 1px solid #8d8264;
    --face-shadow: none;
    display: inline-flex;
    gap: 0.12em;
    vertical-align: middle;

    span {
      width: var(--small-die, 1.55em);
    }
  }

  progress {
    --good: var(--warn);
    min-width: 4em;
    height: 0.4em;
    margin-top: 0.2em;
  }
</style>
