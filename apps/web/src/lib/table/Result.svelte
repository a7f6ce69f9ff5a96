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
  <div class="more">
    {#each result.more as button (button.id)}
      <CommandButton {button} class={["quiet", { late: button.id === "retry" }]} />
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
    font-size: 1.1875em;
    font-weight: 750;
    line-height: 1.15;
  }

  .best {
    color: #ffdf8e;
  }

  /* Its lines come late, so their room is kept. */
  .story {
    min-height: 4lh;
    margin-bottom: 0.1875rem;
    font-size: clamp(0.75rem, 3.6vw, 0.8125rem);
    line-height: 1.2;
  }

  .brief :is(#result, .story) {
    display: none;
  }

  .actions,
  .more {
    display: flex;
    gap: 0.375em;
    min-height: var(--button);

    :global(.button) {
      min-height: var(--button);
      line-height: 1.1;
    }
  }

  .actions :global(.button) {
    flex: auto;
    padding: 0 0.25rem;
  }

  .more {
    margin: -0.125em 0 -0.625rem;
    font-size: 0.9375em;

    &:empty {
      display: none;
    }

    /* At the far end, so that the others stay put. */
    :global(.late) {
      margin-left: auto;
    }
  }

  @media (orientation: landscape) {
    .more {
      margin-bottom: 0;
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

    .more {
      --button: 2.75rem;
      font-size: 1.0625rem;
    }
  }

  @media (width < 17.5rem) {
    .actions,
    .more {
      flex-direction: column;
    }
  }
</style>
