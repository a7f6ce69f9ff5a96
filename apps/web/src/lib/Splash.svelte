<!-- @component A screen in place of the game, with the one way on from it. -->
<script lang="ts">
  import Face from "./Face.svelte";

  let {
    title,
    text,
    action,
    onclick,
  }: { title: string; text: string; action: string; onclick: () => unknown } = $props();
</script>

<main>
  <div class="die"><Face face={5} /></div>
  <h1>{title}</h1>
  {#key text}<p>{text}</p>{/key}
  <button class="button primary" {onclick} {@attach (button) => button.focus()}>{action}</button>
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

  p {
    max-width: 28rem;
  }

  .die {
    width: 4.5rem;
    rotate: -10deg;
  }
</style>
