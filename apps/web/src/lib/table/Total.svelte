<!-- @component The total. After a scoring it counts up, once the points have reached it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Text from "../Text.svelte";
  import { TRAVEL_MS } from "./particles";
  import { prefersReducedMotion } from "./reduced-motion";

  const COUNT_MS = 280;

  let { total, counts }: { total: number; counts: boolean } = $props();
  const target = $derived(total);
  let shown = $state(untrack(() => total));

  $effect(() => {
    const [from, to] = [untrack(() => shown), target];
    if (!untrack(() => counts) || prefersReducedMotion()) return void (shown = to);
    const start = performance.now() + TRAVEL_MS * 0.8;
    let frame = requestAnimationFrame(function count(now) {
      const share = Math.min(Math.max((now - start) / COUNT_MS, 0), 1);
      shown = Math.round(from + (to - from) * share);
      if (share < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<div class={["total", { rising: shown !== target }]} role="group" aria-label="Total score">
  <Text value={shown} />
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
