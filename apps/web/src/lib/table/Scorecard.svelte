<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import Text from "../Text.svelte";
  import Bonus from "./Bonus.svelte";
  import CategoryButton from "./CategoryButton.svelte";
  import { celebrate, travel } from "./particles";
  import Total from "./Total.svelte";

  /** @param inAir The dice have yet to land, so what they are worth is not shown. */
  let { view, inAir }: { view: View; inAir: boolean } = $props();
  const { card, round, race, canScore, happened } = $derived(view);

  const isRarest = $derived(!inAir && Boolean(view.bigHand?.isEnough));

  /** The row that was scored in this window, for as long as it is the latest. */
  let written = $state<{ category: string; bonus: boolean }>();

  function write(paper: Element): void {
    const row = card.columns.flatMap(({ rows }) => rows).find(({ latest }) => latest);
    if (!row) written = undefined;
    if (!row || !happened.includes("scored")) return;
    const bonus = happened.includes("bonus");
    written = { category: row.category, bonus };
    const at = (selector: string): Element => paper.querySelector(selector)!;
    const total = at(".total span");
    if (row.value) travel(row.value, at(`[data-category=${row.category}] .points`), total);
    if (!bonus) return;
    travel(card.bonus.points!, at(".bonus .written"), total, 300);
    celebrate(at(".bonus"), 24);
  }
</script>

<section class="paper" aria-label="Scorecard" {@attach write}>
  <div class="head">
    <h2><Text value={round} /></h2>
    {#key race}
      {#if race}
        <span class="race">{race}</span>
      {:else}
        <span class="caption" aria-hidden="true">Total</span>
      {/if}
    {/key}
    <Total total={card.total} counts={happened.includes("scored")} />
  </div>
  {#each card.columns as { title, rows }, index (title)}
    <div class="column" role="group" aria-label={title}>
      <h3>{title}</h3>
      {#each rows as row (row.category)}
        <CategoryButton
          {row}
          {canScore}
          {inAir}
          isNew={row.category === written?.category}
          shines={isRarest && row.category === "five-of-a-kind"}
        />
      {/each}
      {#if index === 0}<Bonus bonus={card.bonus} isNew={Boolean(written?.bonus)} />{/if}
    </div>
  {/each}
</section>

<style>
  section {
    --inset: 0.375rem;
    --headings: 0;
    grid-area: card;
    display: grid;
    grid-template: min(2rem, 10dvh) minmax(0, 1fr) / minmax(0, 45fr) minmax(0, 55fr);
    column-gap: var(--inset);
    padding: 0 var(--inset) calc(var(--inset) - 0.25rem);
    font-size: clamp(0.8125rem, 4.3vw, 1rem);
  }

  .head {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: 7.5em minmax(0, 1fr) 3em;
    align-items: center;
    padding: 0 0.4em;
    border-bottom: 0.125rem solid var(--ink);

    .caption {
      text-align: right;
      color: var(--ink-soft);
    }
  }

  h2 {
    font-size: 1.0625em;
    font-weight: 750;
    white-space: nowrap;
  }

  .race {
    font-size: max(0.6875rem, 0.78em);
    line-height: 1.05;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    font-weight: 600;
    color: var(--pen);
  }

  .column {
    display: grid;
    grid-template-rows: var(--headings) repeat(var(--rows), minmax(0, 1fr));
  }

  h3 {
    align-self: end;
    max-height: 100%;
    padding: 0 0.55em;
    overflow: hidden;
    font-size: 0.75em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
    color: var(--ink-soft);
  }

  @media (min-width: 40rem) and (min-height: 37.5rem) {
    section {
      --inset: 1.25rem;
      --headings: 2.25rem;
      grid-template-rows: 3.75rem minmax(0, 1fr);
      font-size: 1.125rem;
    }

    .head {
      grid-template-columns: 9em minmax(0, 1fr) 3em;
    }

    h2 {
      font-size: 1.25em;
    }
  }

  @media (orientation: landscape) and (30rem <= width < 60rem) {
    section {
      --inset: 0.375rem;
      font-size: clamp(0.75rem, 2.25vw, 1rem);
    }
  }

  @media (width < 17.5rem) {
    section {
      grid-template: none / minmax(0, 1fr);
      font-size: 0.9375rem;
    }

    .head {
      grid-template-columns: 1fr auto;
      padding-block: 0.25em;

      .caption {
        display: none;
      }

      .race {
        grid-area: 2 / span 2;
      }

      h2 {
        white-space: normal;
      }
    }

    .column {
      grid-template-rows: 1.75rem;
      grid-auto-rows: 2.25rem;
    }
  }
</style>
