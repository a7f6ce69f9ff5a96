<script lang="ts">
  import { GRADES, type Cell } from "@poker-dice/controller";
  import Face from "../Face.svelte";
  import GradeMark from "../GradeMark.svelte";
  import Text from "../Text.svelte";

  let { cell }: { cell: Exclude<Cell, string> } = $props();
  const { text, dice, grade } = $derived(cell);
</script>

{#if grade}<span role="img" aria-label={GRADES[grade].label}><GradeMark {grade} /></span>{/if}
<Text value={text} />
{#if dice}
  <span class="dice" role="img" aria-label={dice.join(" ")}>
    {#each dice as face, index (index)}<span><Face {face} /></span>{/each}
  </span>
{/if}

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
</style>
