<!-- @component A grade's shape, drawn so that it needs no font. `x` and `y` place it in a chart. -->
<script lang="ts">
  import type { Grade } from "@poker-dice/controller";

  const DISC = "M-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0";
  const SHAPES: Readonly<Record<Grade, string>> = {
    best: DISC,
    slip: DISC,
    error: "M0-4.2L4.5 4h-9z",
    blunder: "M-4-4l8 8m0-8l-8 8",
  };

  let { grade, x, y }: { grade: Grade; x?: string; y?: string } = $props();
</script>

<svg
  class={[grade, { placed: x }]}
  {x}
  {y}
  width="1em"
  height="1em"
  viewBox="-6 -6 12 12"
  aria-hidden="true"
>
  <path d={SHAPES[grade]} />
</svg>

<style>
  svg {
    overflow: visible;
    vertical-align: -0.125em;
    fill: currentColor;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .placed path {
    translate: -6px -6px;
  }

  .best {
    color: var(--good);
  }

  .slip {
    color: var(--ink-soft);
    fill: var(--ground);
    stroke-width: 1.6;
  }

  .error {
    color: var(--warn);
  }

  .blunder {
    color: var(--bad);
    stroke-width: 2.8;
  }

  @media (forced-colors: active) {
    svg {
      color: CanvasText !important;
    }

    .slip {
      fill: Canvas;
    }
  }
</style>
