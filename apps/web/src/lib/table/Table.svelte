<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import Controls from "./Controls.svelte";
  import Die from "./Die.svelte";
  import Message from "./Message.svelte";
  import Result from "./Result.svelte";
  import Scorecard from "./Scorecard.svelte";

  let { view }: { view: View } = $props();
  // Each part on its own, so that a move updates only what it changes.
  const { dice, canHold, rollId, result, round, card } = $derived(view);
</script>

<main>
  <div class="play">
    {#if result}
      <Result title={round} {result} />
    {:else}
      <div class="dice" role="group" aria-label="Dice">
        {#each dice as die, position (position)}
          <Die {die} {position} enabled={canHold} {rollId} />
        {/each}
      </div>
      <Controls {view} />
    {/if}
  </div>
  <Message {view} />
  <Scorecard {card} {round} />
</main>

<style>
  /* No row's size depends on what it holds, so nothing moves during a game. */
  main {
    --die: min(17vw, 5.5rem);
    display: grid;
    grid-template:
      "card" minmax(17.25rem, 30rem)
      "message" max(5.25rem, 13dvh)
      "play" calc(var(--die) + max(5rem, 9.5dvh))
      / minmax(0, 36rem);
    place-content: safe end center;
    gap: 0.25rem;
    height: calc(100dvh - var(--bar-height));
    min-height: calc(var(--die) + 29rem);
    padding: 0.375rem 0.5rem 0.625rem;

    @media (min-height: 56rem) {
      align-content: center;
      gap: 1rem;
    }
  }

  .play {
    grid-area: play;
    display: grid;
    align-content: space-between;
  }

  .dice {
    display: flex;
    justify-content: space-between;
  }

  @media (orientation: landscape) and (min-width: 35rem) {
    main {
      --die: 7.8vw;
      grid-template:
        "play card" calc(var(--die) + 5.5rem)
        "message card" minmax(9rem, 16rem)
        / minmax(0, 46fr) minmax(0, 54fr);
      align-content: center;
      gap: 0.5rem 0.75rem;
      min-height: 17.75rem;
      padding: 0.375rem 0.625rem;
    }

    .play {
      padding-top: 0.375rem;
    }
  }

  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
    main {
      --die: min(8.2vw, 6.5rem);
      grid-template:
        ". card" 5.5rem
        "play card" 15.5rem
        "message card" 11rem
        / minmax(0, 37rem) minmax(0, 33rem);
      gap: 1.25rem 3.5rem;
      padding: 0 2rem;
    }
  }
</style>
