<script lang="ts">
  import Splash from "$lib/Splash.svelte";
</script>

<Splash
  title="Poker Dice could not start"
  text="Check your connection, then reload. If that does not help, try a newer browser. Do not clear this site's data: your games are kept there."
  action="Reload"
  onclick={() => location.reload()}
/>
