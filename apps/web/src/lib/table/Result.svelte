<!--
@component
Game over, in three areas of the table's grid. Undo keeps its place and the message takes Roll's, so
that one more tap there does nothing.
-->
<script lang="ts">
  import type { GameResult, View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import { getSend } from "../send";
  import Text from "../Text.svelte";
  import Marks from "./Marks.svelte";
  import Message from "./Message.svelte";

  interface Props {
    view: View;
    result: GameResult;
    cheer: (headline: Element) => void;
  }

  let { view, result, cheer }: Props = $props();
  const { summary, score, headline, best, lines, undo, actions, primary } = $derived(result);
  const send = getSend();
</script>

<!-- The focus rests on no button, so that no key of habit takes the result away. -->
<section class="top" aria-labelledby="result" tabindex="-1" data-default>
  <div id="result" class="visually-hidden">
    <h2><Text value={view.round} /></h2>
    <p><Text value={summary} /></p>
  </div>
  {#key headline ?? best}
    {#if headline}
      <p class="headline earned" {@attach cheer}>{headline}</p>
    {:else}
      <p class="headline">{best ?? "Final score"}</p>
    {/if}
    <p class="score" aria-hidden="true"><Text value={score} /></p>
  {/key}
</section>

<div class="hub">
  <!-- The lines come late. They are made anew, so that none is seen to move. -->
  {#key lines.length}
    <div class="lines">
      {#each lines as { id, label, command, grades } (id)}
        <button class={id} onclick={() => send(command)}>
          {#if grades}<Marks {grades} {label} />{:else}<Text value={label} />{/if}
          <span class="arrow" aria-hidden="true">›</span>
        </button>
      {/each}
    </div>
  {/key}
  <div class="actions">
    {#each actions as button, index (button.id)}
      <CommandButton {button} class={{ primary: index === primary }} />
    {/each}
  </div>
</div>

<div class="foot">
  {#if undo && !view.question}<CommandButton button={undo} />{/if}
  <Message {view} />
</div>

<style>
  .top {
    /* Above the scorecard's shadow. */
    position: relative;
    grid-area: score;
    display: flex;
    flex-flow: var(--flow, row-reverse) nowrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6em;
    text-align: center;
    outline: none;
    /* Clear of the card, in room that the line below does not fill. */
    translate: 0 0.375rem;
  }

  .headline {
    font-weight: 600;
    line-height: 1.2;
    color: var(--chalk-soft);
  }

  .earned {
    font-weight: 800;
    color: #ffdf8e;
    animation: pop 0.4s var(--spring);
  }

  .score {
    height: 0.9em;
    font: 700 var(--score) / 1.08 var(--handwriting);
    color: var(--gold);
    text-shadow: 0 0.05em 0.12em #0006;
  }

  .hub {
    grid-area: hub;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.25rem;
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;

    button {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.6em;
      min-height: var(--line);
      padding: 0 0.5em;
      font-size: clamp(0.8125rem, 4.2vw, max(1rem, 0.9em));
      line-height: 1.1;
      text-align: left;
      overflow-wrap: anywhere;
      outline-offset: -0.1875rem;

      + button {
        box-shadow: inset 0 1px #fff2;
      }

      @media (hover: hover) {
        &:hover {
          background: #fff1;
        }
      }
    }

    .verdict,
    .friends {
      font-weight: 750;
    }

    .verdict > :global(:first-child) {
      font-size: 1.15em;
    }
  }

  .arrow {
    font-size: 1.4em;
    font-weight: 400;
    line-height: 1;
    color: var(--gold);
  }

  .actions {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.375em;

    :global(.button) {
      min-height: var(--line);
      padding: 0 0.25rem;
      line-height: 1.1;
    }

    @media (width < 17.5rem) {
      grid-auto-flow: row;
    }
  }

  .foot {
    grid-area: foot;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--controls);

    > :global(.button) {
      flex: 0 0 24%;
      padding: 0 0.25rem;
      font-size: max(0.75rem, 0.75em);
      line-height: 1.1;
      color: var(--chalk-soft);
    }

    > :global(section) {
      flex: 1;
      margin: 0;
    }
  }
</style>
