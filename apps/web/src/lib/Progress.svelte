<script lang="ts">
  import { progress as work } from "./host/start";
  import Text from "./Text.svelte";
</script>

{#if $work}
  <!-- A popover, so that it also shows over an open page. Safari 16 has none, and shows it under. -->
  <label class="paper" popover="manual" {@attach (label) => label.showPopover?.()}>
    <Text value={$work.text} />
    {#if $work.share > 0}<progress value={$work.share}></progress>{/if}
  </label>
{/if}

<style>
  label {
    position: fixed;
    inset: 0;
    width: min(20rem, 90vw);
    height: fit-content;
    margin: auto;
    padding: 1rem 1.25rem 1.25rem;
    border-color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  progress {
    height: 0.5rem;
    margin-top: 0.625rem;
  }
</style>
