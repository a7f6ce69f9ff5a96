<script lang="ts" module>
  import { PIPS } from "@poker-dice/controller";

  const at = (index: number): number => 27 + index * 23;
  const disc = (pip: number, r: number): string =>
    `M${at(pip % 3) - r} ${at(Math.floor(pip / 3))}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;

  /** One path per face, so that a roll changes an attribute and adds no elements. */
  const PATHS = PIPS.map((pips, face) =>
    pips.map((pip) => disc(pip, face === 1 ? 12 : 9)).join(""),
  );
</script>

<script lang="ts">
  let { face }: { face: number } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <path d={PATHS[face]} />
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
