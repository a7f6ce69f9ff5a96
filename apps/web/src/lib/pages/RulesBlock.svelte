<script lang="ts">
  import type { RuleList } from "@poker-dice/controller";
  import RuleRow from "./RuleRow.svelte";

  let { rules }: { rules: RuleList["rules"] } = $props();
</script>

<ol>
  {#each rules as rule, index (rule.title)}<RuleRow {rule} number={index + 1} />{/each}
</ol>

<style>
  ol {
    padding: 0;
    border-bottom: 1px solid var(--rule);
    list-style: none;
  }

  /* The two lists stand side by side where they fit. */
  @media screen and (width > 46rem) {
    :global(dialog .body:has(> .rules)) {
      grid-template-columns: 1fr 1fr;

      > :global(:not(.rules)) {
        grid-column: 1 / -1;
      }
    }
  }

  @media print {
    ol {
      display: grid;
      grid-template-columns: 1fr 1fr;
      column-gap: 1.5em;
    }
  }
</style>
