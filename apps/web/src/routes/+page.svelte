<script lang="ts">
  import Game from "$lib/Game.svelte";
  import Skeleton from "$lib/Skeleton.svelte";
  import type { PageProps } from "./$types";

  let { data }: PageProps = $props();
</script>

<!-- The game replaces the empty table whole, so nothing in it is seen to shift. -->
{#if data.controller}
  <Game controller={data.controller} />
{:else if import.meta.env.SSR}
  <Skeleton view={data.view!} />
{/if}
