<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import { focusDefault } from "../input/focus";
  import RuleText from "../RuleText.svelte";
  import Coaching from "./Coaching.svelte";
  import HandName from "./HandName.svelte";

  let { view }: { view: View } = $props();
  const { coaching, question, rule, more, notice, refused, news } = $derived(view);
  const boxed = $derived(Boolean(question ?? coaching ?? notice));
  /** What to do next goes without saying when there is more to tell. */
  const status = $derived(coaching || view.result ? news : view.status);
  /** The coach needs the room, unless the hand is news. */
  const bigHand = $derived(coaching && !view.bigHand?.isNew ? undefined : view.bigHand);
  const words = $derived(JSON.stringify([bigHand?.name, status, coaching, question?.text, notice]));
</script>

{#snippet link()}
  {#if more}<span class="more"><CommandButton button={more} class="quiet" /></span>{/if}
{/snippet}

<!-- Made anew when its words change, so that no line is seen to move. -->
{#key words}
  <section class={{ boxed, over: view.result }} aria-label="Status">
    {#if question}
      <div class="question" role="group" aria-labelledby="question" {@attach () => focusDefault()}>
        <p id="question">
          {#if news}<b class={{ alarm: refused }}>{news}</b>{/if}
          <RuleText text={question.text} {rule} />
        </p>
        <CommandButton button={question.yes} showsKey />
        <CommandButton button={question.no} showsKey isDefault />
      </div>
    {:else}
      {#if notice}<p class="alarm">{notice}</p>{/if}
      {#if bigHand}<HandName {bigHand} small={boxed} />{/if}
      {#if status || (more && !coaching)}
        <p class={{ refused, alarm: refused, before: coaching }}>
          {status}{#if !coaching}{@render link()}{/if}
        </p>
      {/if}
      {#if coaching}<Coaching {coaching} {rule}>{@render link()}</Coaching>{/if}
    {/if}
  </section>
{/key}

<style>
  section {
    margin-block: auto;
    font-size: 0.9375rem;
    text-align: center;
    overflow-wrap: anywhere;

    &:not(.boxed) {
      text-wrap: balance;
    }
  }

  .over {
    color: var(--chalk-soft);
  }

  .over,
  .boxed {
    font-size: clamp(0.72rem, 3.47vw, 0.8125rem);
    line-height: 1.2;
  }

  .boxed {
    --ground: light-dark(#0c3324, #061610);
    color: var(--chalk);
    background: var(--ground);
    padding: 0.25em 0.6em;
    border: 1px solid transparent;
    border-radius: 0.625rem;
    font-variant-numeric: tabular-nums;
    text-align: left;
  }

  .alarm {
    color: var(--alarm);
  }

  .refused {
    font-weight: 600;
  }

  /* A small screen has no line to spare, so the coach's words run on from the news. */
  @media (width < 40rem) or (height < 37.5rem) {
    .before,
    .before + :global(div) {
      display: inline;
    }
  }

  .question {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 0.375em;

    :global(.button) {
      padding: 0 0.55em;
      white-space: nowrap;
      outline-offset: -0.125rem;
    }
  }

  .more {
    display: inline-flex;
    align-items: center;
    height: 1lh;
    vertical-align: top;
    contain: layout;

    :global(.button) {
      color: #ffdf8e;
    }
  }

  @media (orientation: landscape) and (min-width: 30rem) {
    section {
      margin-top: 0;
    }

    /* The side is too narrow for the words to stand beside the answers. */
    .question {
      grid-template-columns: 1fr 1fr;

      p {
        grid-column: 1 / -1;
      }
    }
  }

  @media (min-width: 40rem) and (min-height: 37.5rem) {
    section {
      font-size: 1.125rem;
    }

    .over,
    .boxed {
      font-size: 1rem;
      line-height: 1.35;
    }

    .boxed {
      padding: 0.6em 1em;
    }

    .question :global(.button) {
      padding: 0 1em;
    }
  }

  @media (width < 17.5rem) {
    .question {
      grid-template-columns: auto;
    }
  }
</style>
