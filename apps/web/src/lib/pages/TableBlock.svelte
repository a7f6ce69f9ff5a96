<script lang="ts">
  import type { Cell, Table } from "@poker-dice/controller";
  import Face from "../Face.svelte";
  import { getSend, once } from "../send";

  let { table }: { table: Table } = $props();
  const send = getSend();
</script>

{#snippet content(cell: Cell)}
  {#if typeof cell === "string"}
    {cell}
  {:else}
    {cell.text}
    <span class="dice" role="img" aria-label={cell.dice.join(" ")}>
      {#each cell.dice as face, index (index)}<span><Face {face} /></span>{/each}
    </span>
  {/if}
{/snippet}

<table
  class={{ dense: table.columns.length > 3 }}
  aria-label={table.title || table.columns[0]?.label}
>
  <thead>
    <tr>
      {#each table.columns as { label, numeric, minor } (label)}
        <th scope="col" class={{ numeric, minor }}>{label}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as { cells, strong, action }, row (row)}
      <tr class={{ strong, action }}>
        {#each table.columns as { numeric, minor, free }, column (column)}
          <td class={{ numeric, minor, free }}>
            {#if action && column === table.columns.findIndex((each) => !each.numeric)}
              <button aria-label={action.label} onclick={once(() => send(action.command))}>
                {@render content(cells[column]!)}
              </button>
            {:else}
              {@render content(cells[column]!)}
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if table.actions?.length}
  <div class="actions">
    {#each table.actions as { label, command } (label)}
      <button class="button" onclick={() => send(command)}>{label}</button>
    {/each}
  </div>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.4em 0.5em;
    border-bottom: 1px solid var(--rule);
    text-align: left;
  }

  th {
    border-bottom-color: var(--ink-soft);
    font-size: 0.85em;
    font-weight: 600;
    color: var(--ink-soft);
  }

  .numeric {
    width: 1%;
    text-align: right;
    white-space: nowrap;

    + :not(.numeric) {
      padding-left: 1.5em;
    }
  }

  .free {
    overflow-wrap: anywhere;
  }

  .strong {
    font-weight: 700;
  }

  .action {
    position: relative;

    td {
      padding-block: 0;
    }

    &:hover {
      background: var(--paper-shade);
    }

    button {
      min-width: 2.75rem;
      min-height: 2.75rem;
      font-weight: 600;
      text-align: left;
      color: var(--pen);
      outline-offset: -0.125rem;
    }

    /* The whole row is the button. */
    button::after {
      content: "";
      position: absolute;
      inset: 0;
    }
  }

  .dice {
    --face-edge: #8d8264;
    --face-shadow: none;
    display: inline-flex;
    gap: 0.12em;
    vertical-align: middle;

    span {
      width: 1.55em;
    }
  }

  .actions {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.625rem;
  }

  @media (max-width: 36rem) {
    .minor {
      display: none;
    }

    .dense {
      font-size: min(0.875rem, 3.6vw);

      :is(th, td) {
        padding-inline: 0.25em;
      }

      .numeric + :not(.numeric) {
        padding-left: 0.6em;
      }
    }

    /* A decision takes two lines, with the choices below, so that its dice stay readable. */
    table:has(.dice) tr {
      display: grid;
      grid-template-columns: 3.4em 2.6em 1fr 1fr 3.6em;
      align-items: center;
      padding-block: 0.3em;
      border-bottom: 1px solid var(--rule);

      > * {
        width: auto;
        padding-block: 0.15em;
        border: 0;
      }

      > :nth-child(-n + 2) {
        text-align: left;
      }

      > :nth-child(3) {
        grid-column: span 2;
      }

      > :nth-child(4) {
        grid-area: 2 / 1 / 3 / 4;
      }

      > :nth-child(5) {
        grid-area: 2 / 4 / 3 / 6;
      }
    }
  }
</style>
