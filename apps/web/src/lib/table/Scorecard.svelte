<script lang="ts">
  import type { Card } from "@poker-dice/controller";
  import Text from "../Text.svelte";
  import CategoryButton from "./CategoryButton.svelte";

  let {
    card,
    round,
    toBeat,
    canScore,
  }: { card: Card; round: string; toBeat?: string; canScore: boolean } = $props();
</script>

<section class="paper" aria-label="Scorecard">
  <div class="head">
    <h2><Text value={round} /></h2>
    <span class="to-beat"><Text value={toBeat} /></span>
    <span class="caption" aria-hidden="true">Total</span>
    <div class="total" role="group" aria-label="Total score"><Text value={card.total} /></div>
  </div>
  {#each card.columns as { title, rows }, index (title)}
    <div class="column" role="group" aria-label={title}>
      <h3>{title}</h3>
      {#each rows as row (row.category)}
        <CategoryButton {row} {canScore} />
      {/each}
      {#if index === 0}
        <div class="bonus">
          <span>Bonus <small><Text value={card.bonus.progress} /></small></span>
          <b><Text value={card.bonus.points} /></b>
          <progress value={card.bonus.share} aria-label="Singles towards the bonus"></progress>
        </div>
      {/if}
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
    grid-template-columns: 1fr 7em auto 3em;
    align-items: center;
    padding: 0 0.4em;
    border-bottom: 0.125rem solid var(--ink);

    .caption {
      color: var(--ink-soft);
    }
  }

  h2 {
    font-size: 1.0625em;
    font-weight: 750;
    white-space: nowrap;
  }

  .to-beat {
    font-size: 0.875em;
    font-weight: 600;
    color: var(--pen);
  }

  .total,
  .bonus b {
    font:
      700 1.5em / 1 Kalam,
      cursive;
    text-align: right;
    color: var(--pen);
    translate: 0 0.08em;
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

  .bonus {
    position: relative;
    display: grid;
    align-content: center;
    gap: 0.2em;
    padding: 0 0.4em;
    line-height: 1.2;
    white-space: nowrap;

    small {
      color: var(--ink-soft);
    }

    b {
      position: absolute;
      top: calc(50% - 0.7em);
      right: 0.4em;
      font-size: 1.3em;
    }
  }

  @media (min-width: 40rem) and (min-height: 37.5rem) {
    section {
      --inset: 1.25rem;
      --headings: 2.25rem;
      grid-template-rows: 3.75rem minmax(0, 1fr);
      font-size: 1.125rem;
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

      .to-beat {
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
