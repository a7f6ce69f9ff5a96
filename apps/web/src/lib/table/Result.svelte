<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import Text from "../Text.svelte";

  let {
    title,
    result,
    brief,
  }: {
    title: string;
    result: NonNullable<View["result"]>;
    /** On a small screen, the story makes way for a question. */
    brief: boolean;
  } = $props();
</script>

<section class={{ brief }} aria-labelledby="result">
  <div id="result">
    <h2><Text value={title} /></h2>
    <p class={{ best: result.isBest }}><Text value={result.summary} /></p>
  </div>
  <div class="story">
    {#each result.story as line, index (index)}<p><Text value={line} /></p>{/each}
  </div>
  <div class="actions">
    {#each result.actions as button, index (button.id)}
      <CommandButton {button} class={{ primary: index === 0 }} home={index === 0} />
    {/each}
  </div>
</section>

<style>
  section {
    --button: 2.75rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1875em;
    text-align: center;

    @media (height < 37.5rem) {
      --button: 2.125rem;
      font-size: 0.875rem;
    }
  }

  /* The card's heading says the same. */
  h2 {
    height: 0;
    overflow: hidden;
    font-weight: 800;
    line-height: 1.15;
  }

  #result p {
    font-size: 1.375em;
    font-weight: 750;
    line-height: 1.15;
  }

  .best {
    color: #ffdf8e;
  }

  /* Its lines come late, so their room is kept. */
  .story {
    min-height: 2lh;
    margin-bottom: 0.1875rem;
    font-size: clamp(0.8125rem, 4.2vw, 1rem);
    line-height: 1.3;

    /* Beside the card there is less width, and neither line must wrap. */
    @media (orientation: landscape) and (30rem <= width < 60rem) {
      font-size: min(1.85vw, 1rem);
    }
  }

  .brief :is(#result, .story) {
    display: none;
  }

  .actions {
    display: flex;
    gap: 0.375em;

    :global(.button) {
      flex: auto;
      min-height: var(--button);
      padding: 0 0.25rem;
      line-height: 1.1;
    }
  }

  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
    section {
      --button: 3.25rem;
      gap: 0.625rem;
      font-size: 1.25rem;
    }

    h2 {
      height: auto;
      font-size: 2.125em;
    }

    .story {
      margin-bottom: 0.625rem;
      font-size: 1.125rem;
      line-height: 1.45;
    }

    .brief :is(#result, .story) {
      display: block;
    }
  }

  @media (width < 17.5rem) {
    .actions {
      flex-direction: column;
    }
  }
</style>
