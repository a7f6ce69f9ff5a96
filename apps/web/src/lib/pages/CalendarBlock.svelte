<script lang="ts">
  import type { Calendar } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import { getSend } from "../send";

  const STEPS: Readonly<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
  };

  let { calendar }: { calendar: Calendar } = $props();
  const send = getSend();
  const days = $derived(calendar.weeks.flat().filter((day) => day !== undefined));

  /** Tab stops at the last day only, and the arrows reach the rest. */
  function move(event: KeyboardEvent & { currentTarget: HTMLElement }, from: number): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[from + step]?.focus();
  }
</script>

<div class="days" role="group" aria-label={calendar.summary}>
  {#each calendar.weekdays as weekday, index (index)}<small aria-hidden="true">
      {weekday}
    </small>{/each}
  {#each days as { date, day, played, today, action }, index (date)}
    <button
      class={[played, { today }]}
      aria-label={action.label}
      aria-current={today ? "date" : undefined}
      tabindex={index === days.length - 1 ? 0 : -1}
      onclick={() => send(action.command)}
      onkeydown={(event) => move(event, index)}
    >
      <span>{day}</span>
    </button>
  {/each}
</div>
<div class="turns">
  {#each calendar.actions as button (button.label)}<CommandButton {button} class="quiet" />{/each}
</div>

<style>
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2.875rem));
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  small {
    color: var(--ink-soft);
  }

  button {
    min-height: 2.75rem;
    padding: min(0.25rem, 1vw);
    border-radius: 0.625rem;
    color: var(--pen);
    outline-offset: -0.125rem;

    @media (hover: hover) {
      &:hover {
        background: var(--paper-shade);
      }
    }
  }

  span {
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    border: 0.125rem none var(--good);
    border-radius: 50%;
  }

  .counts span {
    font-weight: 750;
    color: var(--paper);
    background: var(--good);
    forced-color-adjust: none;
  }

  .late span {
    border-style: dotted;
    font-weight: 750;
  }

  .today span {
    outline: 0.125rem solid var(--pen);
    outline-offset: 1px;
  }

  .turns {
    display: flex;
    justify-content: space-between;
    max-width: 20.125rem;
    color: var(--pen);
  }
</style>
