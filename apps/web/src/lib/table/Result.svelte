<script lang="ts">
  import { GRADES, type View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import GradeMark from "../GradeMark.svelte";
  import Text from "../Text.svelte";

  interface Props {
    title: string;
    result: NonNullable<View["result"]>;
    /** On a small screen, the result makes way for the coach's words, and more for a question. */
    crowding?: string;
    cheer: (headline: Element) => void;
  }

  let { title, result, crowding, cheer }: Props = $props();
  const {
    summary,
    isBest,
    score,
    headline,
    best,
    grades = [],
    story,
    actions,
    primary = 0,
  } = $derived(result);
  const isGame = $derived(score !== undefined);
  const rounds = $derived(`By round: ${grades.map((grade) => GRADES[grade].label).join(", ")}`);
</script>

<!-- At game over the focus rests on no button, so that no key of habit takes the result away. -->
<section class={crowding} aria-labelledby="result" tabindex="-1" data-default={isGame || undefined}>
  <div class="panel">
    <div id="result">
      <h2 class="visually-hidden"><Text value={title} /></h2>
      <p class={isGame ? "visually-hidden" : ["summary", { best: isBest }]}>
        <Text value={summary} />
      </p>
    </div>
    {#if isGame}
      <div class="top">
        {#key headline ?? best}
          {#if headline}
            <p class="headline best" {@attach cheer}>{headline}</p>
          {:else}
            <p class="headline">{best ?? "Final score"}</p>
          {/if}
        {/key}
        <p class="score" aria-hidden="true"><Text value={score} /></p>
      </div>
      <div
        class="rounds"
        role={grades.length > 0 ? "img" : undefined}
        aria-label={grades.length > 0 ? rounds : undefined}
      >
        {#each grades as grade, round (round)}
          <span
            class={grade}
            title="Round {round + 1}: {GRADES[grade].label}"
            {@attach (mark) => mark.style.setProperty("--round", `${round}`)}
          >
            <GradeMark {grade} />
          </span>
        {/each}
      </div>
    {/if}
    <div class="story">
      {#each story as line (line)}<p>{line}</p>{/each}
    </div>
  </div>
  <div class="actions">
    {#each actions as button, index (button.id)}
      <CommandButton
        {button}
        class={{ primary: index === primary }}
        isDefault={!isGame && index === primary}
      />
    {/each}
  </div>
</section>

<style>
  section {
    --button: 2.75rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    text-align: center;
    outline: none;
  }

  .panel {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .summary {
    font-size: 1.375em;
    font-weight: 750;
    line-height: 1.15;
  }

  .headline {
    font-weight: 600;
    line-height: 1.2;
    color: var(--chalk-soft);
  }

  .best {
    font-weight: 800;
    color: #ffdf8e;
    animation: pop 0.4s var(--spring);
  }

  .score {
    height: 0.9em;
    font: 700 3.25em / 1.08 var(--handwriting);
    color: var(--gold);
    text-shadow: 0 0.05em 0.12em #0006;
    animation: pop 0.5s var(--spring);
  }

  /* These and the story come late, so their room is kept. */
  .rounds {
    display: flex;
    justify-content: center;
    gap: 0.1875em;
    height: 1.3em;
    margin-bottom: 0.3em;

    span {
      --good: #0c3324;
      --ink-soft: #33240a;
      --warn: #33240a;
      --bad: #fff;
      --ground: transparent;
      display: grid;
      place-content: center;
      width: 1.53em;
      border-radius: 0.3em;
      font-size: 0.85em;
      background: #6fd39a;
      animation: flip 0.3s calc(0.25s + var(--round) * 45ms) backwards;
    }

    .best {
      --good: #1b6748;
    }

    .slip {
      background: #f7e08a;
    }

    .error {
      background: #f5a04a;
    }

    .blunder {
      background: #cf3f2a;
    }
  }

  @keyframes flip {
    from {
      scale: 1 0;
    }
  }

  .story {
    min-height: 2lh;
    font-size: clamp(0.8125rem, 4vw, 1rem);
    line-height: 1.25;

    /* Beside the card there is less width, and neither line must wrap. */
    @media (orientation: landscape) and (30rem <= width < 60rem) {
      font-size: min(1.85vw, 1rem);
    }
  }

  .actions {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.375em;

    :global(.button) {
      min-height: var(--button);
      padding: 0 0.25rem;
      line-height: 1.1;
    }
  }

  @media (height < 37.5rem) {
    section {
      --button: 2.125rem;
      font-size: 0.8125rem;
    }
  }

  @media not ((orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem)) {
    .asked .panel,
    .coached .rounds {
      display: none;
    }

    .coached .top {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-items: center;
      gap: 0.5em;
      text-align: left;

      .headline {
        text-align: right;
      }

      .score {
        font-size: 2em;
      }
    }
  }

  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
    section {
      --button: 3.25rem;
      gap: 1.25rem;
      font-size: 1.25rem;
    }

    .panel {
      gap: 0.5rem;
    }

    .headline {
      font-size: 1.4em;
    }

    .score {
      font-size: 7em;
    }

    .rounds {
      font-size: 1.25em;
    }

    .story {
      font-size: 1.125rem;
      line-height: 1.45;
    }
  }

  @media (width < 17.5rem) {
    .actions {
      grid-auto-flow: row;
    }

    .rounds {
      font-size: 4.6vw;
    }
  }
</style>
