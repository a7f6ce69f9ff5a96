<script lang="ts">
  import type { Calendar } from "@poker-dice/controller";

  let { calendar }: { calendar: Calendar } = $props();
</script>

<div role="img" aria-label={calendar.summary}>
  {#each calendar.weekdays as weekday, index (index)}<small>{weekday}</small>{/each}
  {#each calendar.weeks.flat() as date, index (index)}
    <span class={{ played: date?.played, today: date?.today }}>{date?.day}</span>
  {/each}
</div>
<p aria-hidden="true">{calendar.summary}</p>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2.25rem));
    gap: 0.25rem;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
    color: var(--ink-soft);
  }

  span {
    align-content: center;
    aspect-ratio: 1;
    border-radius: 50%;
  }

  .played {
    font-weight: 750;
    color: var(--paper);
    background: var(--good);
    forced-color-adjust: none;
  }

  .today {
    outline: 0.125rem solid var(--pen);
    outline-offset: 1px;
  }

  p {
    margin-top: 0.5rem;
    font-size: 0.875rem;
    color: var(--ink-soft);
  }
</style>
