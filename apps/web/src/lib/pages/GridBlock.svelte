<script lang="ts">
  import type { Grid } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import GridRow from "./GridRow.svelte";

  let { grid }: { grid: Grid } = $props();
  const { columns } = $derived(grid);
</script>

<table class={{ dense: columns.length > 3 }} aria-label={grid.title || columns[0]?.label}>
  <thead>
    <tr>
      {#each columns as { label, numeric, minor } (label)}
        <th scope="col" class={{ numeric, minor }}>{label}</th>
      {/each}
    </tr>
  </thead>
  {#each grid.rows as row, index (index)}
    <GridRow {row} {columns} />
  {/each}
</table>
{#if grid.actions?.length}
  <div>
    {#each grid.actions as button (button.label)}<CommandButton {button} />{/each}
  </div>
{/if}

<style>
  table {
    --cell: 0.5em;
    --after-number: 1.5em;
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;

    :global {
      :where(th, td) {
        padding: 0.4em var(--cell);
        text-align: left;
      }

      .numeric {
        width: 1%;
        text-align: right;
        white-space: nowrap;

        + :not(.numeric) {
          padding-left: var(--after-number);
        }
      }
    }
  }

  th {
    border-bottom: 1px solid var(--ink-soft);
    font-size: max(0.6875rem, 0.85em);
    font-weight: 600;
    color: var(--ink-soft);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin-top: 0.625rem;
  }

  @media (max-width: 36rem) {
    table :global(.minor) {
      display: none;
    }

    .dense {
      --cell: 0.25em;
      --small-die: 1.25em;
      --after-number: 0.6em;
      font-size: clamp(0.71rem, 3.6vw, 0.875rem);

      :global(.numeric + .numeric) {
        padding-left: 2.5vw;
      }
    }
  }

  /* Text so large that every cell must wrap for the last column to show. */
  @media (width < 17.5rem) {
    table {
      --cell: 0.2em;
      font-size: 0.8125rem;

      :global(.numeric) {
        white-space: normal;
      }
    }

    /* With dice or a player's text in them, even that is not enough, and the rows wrap too. */
    table:has(:global(:is(.free, .drawn))) :global(tr) {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;

      > :global(*) {
        width: auto;
        height: auto !important;
        min-width: 0;
        border: 0;
      }
    }
  }

  @media print {
    table {
      font-size: 1em;
    }

    div {
      display: none;
    }
  }
</style>
