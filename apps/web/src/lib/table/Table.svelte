<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import Controls from "./Controls.svelte";
  import Die from "./Die.svelte";
  import Entry from "./Entry.svelte";
  import type { RollAnimation } from "./roll-animation.svelte";
  import Message from "./Message.svelte";
  import { celebrate } from "./particles";
  import Result from "./Result.svelte";
  import Scorecard from "./Scorecard.svelte";
  import Banner from "./Banner.svelte";

  let { view, animation }: { view: View; animation: RollAnimation } = $props();
  const { dice, canHold, result, round, card, strip, bigHand } = $derived(view);
  const inAir = $derived(animation.tumble !== undefined);
  const landed = $derived(!inAir && bigHand?.isNew ? bigHand : undefined);
  /** The bonus has a row under the first column. */
  const rows = $derived(
    Math.max(...card.columns.map(({ rows }, index) => rows.length + (index === 0 ? 1 : 0))),
  );

  /** A headline is celebrated once, when the game ends here, and not when its result is shown again. */
  let hasJustEnded = false;
  $effect.pre(() => {
    if (view.late === undefined) hasJustEnded = view.happened.includes("scored");
  });

  function cheer(headline: Element): void {
    if (hasJustEnded) celebrate(headline, 40);
    hasJustEnded = false;
  }

  let hasScrolled = false;

  /** Where the table scrolls, a new round starts with the dice in view. That costs a layout. */
  function bringIntoView(play: HTMLElement): void {
    if (round && hasScrolled) play.scrollIntoView({ block: "nearest" });
  }

  /** Not a `style:` attribute, which a strict host's policy would block in the HTML. */
  const sizeRows = (main: HTMLElement): void => main.style.setProperty("--rows", `${rows}`);
</script>

<svelte:window onscroll={() => (hasScrolled = true)} />

<!-- The result shares the room out anew, and nothing should be seen to move. -->
{#key !result}
  <main class={{ away: strip, over: result, tutored: view.options.tutor }} {@attach sizeRows}>
    {#if strip}<Banner {strip} />{/if}
    {#if result}
      <Result {view} {result} {cheer} />
    {:else}
      <div class={["side", { opening: view.isOpening && !view.entry }]}>
        <div class="play" {@attach bringIntoView}>
          {#if view.entry}
            <Entry {view} entry={view.entry} />
          {:else}
            <div class="dice" role="group" aria-label="Dice">
              {#each dice as die, position (position)}
                <Die {die} {position} enabled={canHold} {animation} {landed} />
              {/each}
            </div>
            <Controls {view} isEnough={!inAir && Boolean(bigHand?.isEnough)} />
          {/if}
        </div>
        <div class="words">
          {#if view.isOpening}<p class="name" aria-hidden="true" translate="no">
              <span>Poker Dice</span>
            </p>{/if}
          {#if !inAir}<Message {view} />{/if}
        </div>
      </div>
    {/if}
    <Scorecard {view} {inAir} />
  </main>
{/key}

<style>
  /*
   * The side has room for every usual message, so nothing moves during a game. A longer one takes
   * height from the card, and when that has no more to give, the page scrolls.
   */
  main {
    --rows: 7;
    --die: min(17vw, 5.5rem);
    --caption: 1.5rem;
    --controls: 3.25rem;
    --banner: 0rem;
    --message: max(5.75rem, 60dvh - 18.5rem);
    --play: calc(var(--die) + var(--caption) + var(--controls) + 0.25rem);
    --side: calc(min(var(--message), 10rem) + var(--play));
    --card: calc(1.75rem * var(--rows) + 1.875rem);
    display: grid;
    grid-template:
      "banner" var(--banner)
      "card" minmax(var(--card), 30rem)
      "side" min-content
      / minmax(0, 36rem);
    place-content: safe center;
    flex: 1 0 0;
    min-height: 0;
    padding: 0.375rem 0.5rem 0;

    /* The coach has more to say here. */
    &.away {
      --banner: 2.5rem;
      --message: max(4rem, 37.5dvh - 8rem);
    }

    /* So has the Tutor, for which the dice give up a line on a phone. */
    &.tutored:not(.away) {
      @media (width < 30rem) and (37.5rem <= height < 44rem) {
        --die: 13.5vw;
        --controls: 2.75rem;
        --message: max(5.75rem + 3.5vw + 0.5rem, 60dvh - 18rem + 3.5vw);
      }
    }

    @media (height < 37.5rem) {
      --die: min(15vw, 3.5rem);
      --caption: 1.25rem;
      --controls: 2.75rem;
    }
  }

  /* It is as tall as during the game, so that its last row is where the buttons were. */
  main.over {
    --line: 2.75rem;
    --score: 2.25rem;
    --card: calc(1.25rem * var(--rows) + 2.25rem);
    grid-template:
      "card" minmax(var(--card), 1fr)
      "score" auto
      "hub" minmax(min-content, calc(7 * var(--line) + 0.25rem))
      "foot" min-content
      / minmax(0, 36rem);
    row-gap: 0.125rem;
    max-height: calc(31rem + var(--side));
    margin-block: auto;
    padding-bottom: 0.375rem;

    :global([data-category]) {
      pointer-events: none;
    }

    @media (height < 37.5rem) {
      --line: 2rem;
    }

    @media (height >= 44rem) {
      --flow: column;
      --score: 3.5rem;
      row-gap: 0.5rem;
    }
  }

  .side {
    /* Above the scorecard's shadow. */
    position: relative;
    grid-area: side;
    display: grid;
    grid-template: "message" 1fr "play" auto / minmax(0, 1fr);
    min-height: var(--side);
    margin-bottom: 0.625rem;
    gap: 0.25rem;
    padding-top: 0.25rem;
  }

  .play {
    grid-area: play;
    display: grid;
    gap: 0.25rem;
  }

  .words {
    grid-area: message;
    display: flex;
    flex-direction: column;
  }

  /* It has the room that the message leaves. A wider window has it in the bar. */
  .name {
    flex: 1 1 0;
    max-height: clamp(1.625rem, 6.5dvh, 3.25rem);
    container-type: size;
    text-align: center;

    span {
      display: block;
      font: 700 77cqh / 130cqh var(--handwriting);
      color: var(--gold);

      @container (height < 1.25rem) {
        display: none;
      }
    }

    @media (width > 40rem) {
      display: none;
    }
  }

  .dice {
    display: flex;
    justify-content: space-between;
  }

  /* Dice that have no captions yet lend that room to the name. */
  @media (orientation: portrait) and (pointer: coarse) and (min-width: 17.5rem) {
    .opening {
      .dice {
        translate: 0 1rem;
      }

      .words {
        margin-bottom: -1rem;
      }
    }
  }

  @media (orientation: landscape) and (min-width: 30rem) {
    main,
    main.away {
      --die: 7.8vw;
      grid-template:
        "banner card" var(--banner)
        "side card" minmax(min-content, 22rem)
        / minmax(0, 46fr) minmax(0, 54fr);
      column-gap: 0.75rem;
      padding: 0.375rem 0.625rem;
    }

    .side {
      grid-template: "play" auto "message" 1fr / minmax(0, 1fr);
      min-height: calc(var(--card) - var(--banner));
      margin: 0;
      gap: 0.5rem;
      padding-top: 0.375rem;
    }

    main.over {
      --flow: row-reverse;
      --score: 3.5rem;
      grid-template:
        "score hub" minmax(min-content, calc(var(--die) + var(--caption)))
        "foot hub" min-content
        "card hub" minmax(var(--card), 1fr)
        / minmax(0, 46fr) minmax(0, 54fr);
      row-gap: 0.375rem;
      max-height: 22.75rem;
    }
  }

  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
    main,
    main.away {
      --die: min(8.2vw, 6.5rem);
      --controls: 4.25rem;
      grid-template:
        "banner banner" var(--banner)
        "side card" minmax(min-content, 34.5rem)
        / minmax(0, 37rem) minmax(0, 33rem);
      column-gap: 3.5rem;
      padding: 0.75rem 2rem;
    }

    main.away {
      --banner: 4.5rem;
    }

    .side {
      gap: 1.5rem;
      padding-top: 5.5rem;
    }

    .away .side {
      padding-top: 1.5rem;
    }

    main.over {
      --flow: column;
      --score: 9rem;
      --line: 2.25rem;
      grid-template:
        "score card" calc(8.5rem + var(--die))
        "foot card" min-content
        "hub card" minmax(calc(7 * var(--line)), 1fr)
        / minmax(0, 37rem) minmax(0, 33rem);
      max-height: 37rem;
      font-size: 1.25rem;
    }

    .play {
      gap: 2rem;
    }
  }

  /* Text so large that the table cannot fit: one column, which scrolls. */
  @media (width < 17.5rem) {
    main,
    main.away {
      --die: 17.5vw;
      flex: none;
      grid-template: "banner" "side" "card" / minmax(0, 1fr);
      gap: 0.25rem;
      padding: 0.375rem 0.25rem 0.625rem;
    }

    main.over {
      --flow: column;
      grid-template: "score" "hub" "foot" "card" / minmax(0, 1fr);
      max-height: none;
    }

    .side {
      grid-template: "play" "message" minmax(5rem, auto) / minmax(0, 1fr);
      min-height: 0;
    }
  }
</style>
