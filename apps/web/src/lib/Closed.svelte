<script lang="ts">
  import Face from "./Face.svelte";
  import { getSend } from "./send";

  let { saved }: { saved: boolean } = $props();
  const send = getSend();
</script>

<main>
  <div class="die"><Face face={5} /></div>
  <h1>Poker Dice is closed</h1>
  <p>
    {saved
      ? "Your game is saved. You can close this tab."
      : "Closing this tab will lose your game, as it could not be saved."}
  </p>
  <button
    class="button primary"
    onclick={() => send({ type: "close" })}
    {@attach (button) => button.focus()}
  >
    Back to the game
  </button>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    min-height: 100dvh;
    padding: 1rem;
    text-align: center;
  }

  .die {
    width: 4.5rem;
    rotate: -10deg;
  }
</style>
