<!-- @component The total. After a scoring it counts up, once the points have reached it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import Text from "../Text.svelte";
  import { TRAVEL_MS } from "./particles";

  let { total, counts }: { total: number; counts: boolean } = $props();
  const target = $derived(total);
  const shown = new Tween(untrack(() => total));

  $effect(() => {
    const isSlow = untrack(() => counts) && !prefersReducedMotion.current;
    void shown.set(target, isSlow ? { delay: TRAVEL_MS * 0.8, duration: 280 } : { duration: 0 });
  });
</script>

<div class={["total", { rising: shown.current !== target }]} role="group" aria-label="Total score">
  <Text value={Math.round(shown.current)} />
</div>

<style>
  div {
    font: 700 1.5em / 1 var(--handwriting);
    text-align: right;
    color: var(--pen);
    translate: 0 0.08em;
    transform-origin: 80% 40%;
    transition: scale 0.2s;
  }

  .rising {
    scale: 1.25;
    transition-delay: 0.38s;
  }
</style>
