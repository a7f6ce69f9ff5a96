<script lang="ts">
  import "@fontsource-variable/figtree/wght.css";
  import "@fontsource/kalam/latin-700.css";
  import "../app.css";
  import Game from "$lib/Game.svelte";
  import { startGame } from "$lib/host/start";
</script>

{#await startGame() then controller}
  <Game {controller} />
{/await}
