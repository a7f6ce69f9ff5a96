<script lang="ts">
  import { PIPS } from "@poker-dice/controller";

  let { face }: { face: number } = $props();
  const at = (index: number): number => 27 + index * 23;
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  {#each PIPS[face] ?? [] as pip (pip)}
    <circle cx={at(pip % 3)} cy={at(Math.floor(pip / 3))} r={face === 1 ? 12 : 9} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: 1px solid var(--face-edge, transparent);
    border-radius: 19%;
    fill: #23201b;
    background: var(--face, linear-gradient(145deg, #fffdf5, #eee3c6)) border-box;
    box-shadow: var(--face-shadow, inset 0 -0.25rem 0.125rem #a8956359, 0 0.3rem 0.6rem #0006);

    @media (forced-colors: active) {
      border-color: CanvasText;
      fill: CanvasText;
      background: Canvas;
    }
  }
</style>
