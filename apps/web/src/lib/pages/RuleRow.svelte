<!-- @component A rule's title and dice, which open to the rest. In print it is all there. -->
<script lang="ts">
  import type { RuleList } from "@poker-dice/controller";
  import { tick, untrack } from "svelte";
  import { getSend } from "../send";
  import { disclosure } from "./disclosure.svelte";
  import MoveDice from "./MoveDice.svelte";

  let { rule, number }: { rule: RuleList["rules"][number]; number: number } = $props();
  const { title, text, why, example, cost, status, action } = $derived(rule);
  const send = getSend();
  const row = untrack(() => disclosure(rule.title, rule.isTarget));
  const open = $derived(row.isOpen);
  let item: HTMLElement;

  async function toggle(): Promise<void> {
    row.toggle();
    await tick();
    item.scrollIntoView({ block: "nearest" });
  }
</script>

<li class={[status?.kind, { open }]} data-target={rule.isTarget || undefined} bind:this={item}>
  <button class="row" aria-expanded={open} onclick={toggle}>
    <span class="number">{number}</span>
    <span class="title">
      {title}
      {#if status?.kind === "kept"}
        <span class="status" role="img" aria-label={status.text}>✓</span>
      {:else if status}
        <span class="status">{status.text}</span>
      {/if}
    </span>
    <MoveDice dice={example.dice} />
    <span class="arrow" aria-hidden="true">›</span>
  </button>
  <div class="more">
    <p>{text} <span class="soft">{why}</span></p>
    <p class="soft">{example.dice.map(({ face }) => face).join(" ")}: {example.text}.</p>
    <div>
      {#if open}
        <button class="button" aria-label={action.label} onclick={() => send(action.command)}>
          Train
        </button>
      {/if}
      <p class="cost">{status?.kind === "kept" ? status.text : cost}</p>
    </div>
  </div>
</li>

<style>
  /* A shadow takes no room, and ten rows must fit a phone. */
  li {
    box-shadow: inset 0 1px var(--rule);
  }

  .next {
    background: var(--paper-shade);
  }

  .row {
    --small-die: 1.2rem;
    display: flex;
    align-items: center;
    gap: 0.375rem;
    width: 100%;
    min-height: 2.75rem;
    padding: 0 0.25rem;
    font-size: 0.9375em;
    line-height: 1.15;
    text-align: left;
    outline-offset: -0.125rem;

    @media (hover: hover) {
      &:hover {
        background: var(--paper-shade);
      }
    }

    @media (width > 36rem) {
      --small-die: 1.6rem;
      font-size: 1em;
    }

    @media (width < 17.5rem) {
      flex-wrap: wrap;
      padding-block: 0.25rem;
    }
  }

  .number {
    min-width: 1.125em;
    text-align: right;
  }

  .title {
    flex: 1 1 7em;
    font-weight: 650;
  }

  .status {
    font-size: 0.85em;
    font-weight: 750;
    white-space: nowrap;
  }

  .arrow {
    font-size: 1.25em;
  }

  .open .arrow {
    rotate: 90deg;
  }

  .number,
  .arrow,
  .soft {
    color: var(--ink-soft);
  }

  .status,
  .cost {
    color: var(--bad);
  }

  .kept :is(.status, .cost) {
    color: var(--good);
  }

  .more {
    display: none;
    gap: 0.375em;
    padding: 0 0.25rem 0.75em 1.7em;

    div {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.75em;
    }
  }

  .open .more {
    display: grid;
  }

  .cost {
    font-weight: 700;
  }

  @media print {
    .row {
      --small-die: 1.5em;
      min-height: 2em;
    }

    .more {
      display: block;
      padding-bottom: 0.3em;

      :is(p, div) {
        display: inline;
      }
    }

    .button,
    .arrow {
      display: none;
    }
  }
</style>
