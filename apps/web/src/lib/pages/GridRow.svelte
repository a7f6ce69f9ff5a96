<script lang="ts">
  import type { Grid, Row } from "@poker-dice/controller";
  import { untrack } from "svelte";
  import RuleText from "../RuleText.svelte";
  import { getSend } from "../send";
  import CellContent from "./CellContent.svelte";
  import { disclosure } from "./disclosure.svelte";
  import GridRow from "./GridRow.svelte";

  interface Props {
    row: Row;
    columns: Grid["columns"];
    /** It is one of another row's details. */
    inner?: boolean;
  }

  let { row, columns, inner }: Props = $props();
  const { strong, action, remark, rule, details, isTarget } = $derived(row);
  const cells = $derived(
    row.cells.map((cell) => (typeof cell === "string" ? { text: cell } : cell)),
  );
  const firstWords = $derived(columns.findIndex(({ numeric }) => !numeric));
  const name = $derived(`${columns[0]!.label} ${cells[0]!.text}`);
  const opener = untrack(() => disclosure(name, row.isTarget));
  const send = getSend();
</script>

<tbody class={{ strong, action: action ?? details, inner }} data-target={isTarget || undefined}>
  <tr>
    {#each columns as { numeric, minor, free }, column (column)}
      {const cell = $derived(cells[column]!)}
      <td class={{ numeric, minor, free, drawn: cell.dice }}>
        {#if details && column === firstWords}
          <button aria-label={name} aria-expanded={opener.isOpen} onclick={opener.toggle}>
            <span class="arrow" aria-hidden="true">›</span>
            <CellContent {cell} />
          </button>
        {:else if action && column === firstWords}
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
    <tr><td class="remark" colspan={columns.length}><RuleText text={remark} {rule} /></td></tr>
  {/if}
</tbody>
{#if details && opener.isOpen}
  {#each details as detail, index (index)}<GridRow row={detail} {columns} inner />{/each}
{/if}

<style>
  tbody {
    border-bottom: 1px solid var(--rule);
  }

  .inner {
    background: var(--paper-shade);
  }

  .arrow {
    display: inline-block;
  }

  [aria-expanded="true"] .arrow {
    rotate: 90deg;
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
  :global(table:has(.action)) td:not(.remark) {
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

  @media print {
    :global(table:has(.action)) td:not(.remark),
    button {
      height: auto;
      min-height: 0;
    }
  }
</style>
