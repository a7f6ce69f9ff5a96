<script lang="ts">
  import Game from "$lib/Game.svelte";
  import type { PageProps } from "./$types";

  let { data }: PageProps = $props();
</script>

<Game controller={data.controller} />
