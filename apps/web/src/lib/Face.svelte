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
  let { face, held }: { face: number; held?: boolean } = $props();
</script>

<!-- All of it is plain shapes: a forced dark mode would darken a background, but not the pips on it. -->
<svg class={{ blank: !face, held }} viewBox="0 0 100 100" aria-hidden="true">
  <rect class="edge" width="100" height="100" rx="19" />
  <rect width="100" height="95" rx="19" />
  <path d={PATHS[face]} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: var(--face-border, 0);
    border-radius: 19%;
    fill: #23201b;
    box-shadow: var(--face-shadow, 0 0.3rem 0.6rem #0006);
  }

  .blank {
    --face: transparent;
    --face-edge: #f6f1e12b;
    --face-shadow: inset 0 0 0 1px #f6f1e155;
  }

  .held {
    --face: #fbd97f;
    --face-edge: #dba839;
    --face-shadow: 0 0.7rem 0.9rem #0006;
  }

  rect {
    fill: var(--face, #faf4e2);
  }

  .edge {
    fill: var(--face-edge, #dccda4);
  }

  @media (forced-colors: active) {
    svg {
      border: 1px solid CanvasText;
      fill: CanvasText;
      background: Canvas;
    }

    rect {
      display: none;
    }
  }
</style>
