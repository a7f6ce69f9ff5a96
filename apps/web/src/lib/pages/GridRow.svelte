<script lang="ts">
  import type { Grid } from "@poker-dice/controller";
  import { getSend } from "../send";
  import Text from "../Text.svelte";
  import CellContent from "./CellContent.svelte";

  let {
    row,
    columns,
    labelled,
  }: { row: Grid["rows"][number] } & Pick<Grid, "columns" | "labelled"> = $props();
  const { strong, action, remark } = $derived(row);
  const cells = $derived(
    row.cells.map((cell) => (typeof cell === "string" ? { text: cell } : cell)),
  );
  const firstWords = $derived(columns.findIndex(({ numeric }) => !numeric));
  const send = getSend();
</script>

<tbody class={{ strong, action, labelled }}>
  <tr>
    {#each columns as { label, numeric, minor, free }, column (column)}
      {const cell = $derived(cells[column]!)}
      <!-- Dice and a grade say for themselves what they are. -->
      {const drawn = $derived(Boolean(cell.dice ?? cell.grade) && !(cell.dice && cell.text))}
      <td
        class={{
          numeric,
          minor,
          free,
          drawn,
          words: !numeric && !drawn,
          grade: cell.grade,
          empty: !cell.text && !drawn,
        }}
      >
        {#if labelled && !drawn}<small>{label}</small>{/if}
        {#if action && column === firstWords}
          <button aria-label={action.label} onclick={() => send(action.command)}>
            <CellContent {cell} />
          </button>
        {:else}
          <CellContent {cell} />
        {/if}
      </td>
    {/each}
  </tr>
  {#if remark}
    <tr><td class="remark" colspan={columns.length}><Text value={remark} /></td></tr>
  {/if}
</tbody>

<style>
  tbody {
    border-bottom: 1px solid var(--rule);
  }

  small {
    display: none;
    font-size: 0.875em;
    font-weight: 400;
    color: var(--ink-soft);
  }

  .free {
    min-width: 5em;
    overflow-wrap: anywhere;
  }

  /* A player's text gives way, and the row's name does not. */
  tr:has(.free) td:not(.free) button,
  .drawn {
    white-space: nowrap;
  }

  .strong {
    font-weight: 700;
  }

  tbody tr .remark {
    padding-block: 0 0.6em;
    font-size: 0.93em;
    font-weight: 400;
    color: var(--ink-soft);
  }

  .action {
    position: relative;

    td {
      padding-block: 0;
    }

    @media (hover: hover) {
      &:hover {
        background: var(--paper-shade);
      }
    }
  }

  /* A row that cannot be chosen is as tall as those around it that can. */
  :global(table:has(.action)) tbody:not(.labelled) td:not(.remark) {
    height: 2.75rem;
  }

  button {
    min-width: 2.75rem;
    min-height: 2.75rem;
    font-weight: 600;
    text-align: left;
    color: var(--pen);
    outline-offset: -0.125rem;

    /* The whole row is the button. */
    &::after {
      content: "";
      position: absolute;
      inset: 0;
    }
  }

  /* Numbers and pictures share the first line, and words get a line each. */
  @media (max-width: 46rem) {
    .labelled {
      --small-die: 1.3em;
      display: block;
      padding-block: 0.5em;

      tr {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.1em 0.5em;
      }

      tr > td[class] {
        width: auto;
        padding: 0;
      }

      .words {
        order: 1;
        flex-basis: 68%;

        ~ .numeric {
          order: 1;
          margin-left: auto;
        }

        ~ .words {
          order: 2;
        }

        small {
          display: inline-block;
          min-width: 3.4em;
        }
      }

      small {
        display: inline;
      }

      .grade {
        margin-left: auto;
      }

      .empty {
        display: none;
      }

      .remark {
        margin-top: 0.2em;
      }

      button {
        margin-block: -0.5rem;
      }
    }
  }
</style>
