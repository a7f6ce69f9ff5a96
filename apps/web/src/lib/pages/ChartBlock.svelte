<script lang="ts">
  import { GRADES, type Chart, type Grade } from "@poker-dice/controller";
  import GradeMark from "../GradeMark.svelte";

  /** Labels at either end stay inside the chart. */
  const ANCHORS: Readonly<Record<number, string>> = { 0: "start", 100: "end" };

  let { chart }: { chart: Chart } = $props();
  const values = $derived(chart.points.map(({ value }) => value));
  const low = $derived(Math.min(...values));
  const high = $derived(Math.max(...values));

  const isMistake = (grade?: Grade): grade is Grade => grade !== undefined && grade !== "best";
  const legend = $derived(
    (Object.keys(GRADES) as Grade[]).filter(
      (grade) => isMistake(grade) && chart.points.some((point) => point.grade === grade),
    ),
  );

  // Places are percentages, so the chart fits any width while its text and dots keep their size.
  const x = (index: number): number =>
    chart.points.length > 1 ? (100 * index) / (chart.points.length - 1) : 50;
  const y = (value: number): number => (high > low ? (100 * (high - value)) / (high - low) : 50);
  const line = $derived(
    chart.points.map(({ value }, index) => `${x(index)},${y(value)}`).join(" "),
  );
</script>

<p aria-hidden="true">
  {#each legend as grade (grade)}<span><GradeMark {grade} /> {GRADES[grade].label}</span>{/each}
</p>
<svg role="img" aria-label={chart.summary}>
  {#each high > low ? [high, low] : [high] as value (value)}
    <line x2="100%" y1="{y(value)}%" y2="{y(value)}%" />
    <text dx="-0.7em" dy="0.35em" y="{y(value)}%" text-anchor="end">{Math.round(value)}</text>
  {/each}
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    {#if chart.points.length > 1}<polygon points="0,100 {line} 100,100" />{/if}
    <polyline points={line} />
  </svg>
  {#each chart.points as { value, label, grade, tick }, index (index)}
    <g>
      <title>{label}</title>
      {#if isMistake(grade)}
        <GradeMark {grade} x="{x(index)}%" y="{y(value)}%" />
      {:else}
        <circle cx="{x(index)}%" cy="{y(value)}%" r="0.2em" />
      {/if}
    </g>
    {#if tick}
      <text x="{x(index)}%" y="100%" dy="1.5em" text-anchor={ANCHORS[x(index)] ?? "middle"}>
        {tick}
      </text>
    {/if}
  {/each}
</svg>

<style>
  svg,
  p {
    overflow: visible;
    font-size: 0.8125rem;
    color: var(--ink-soft);
  }

  svg[role] {
    display: block;
    width: calc(100% - 2.625rem);
    height: 8rem;
    margin: 0.625rem 0.375rem 1.5rem 2.25rem;
    fill: currentColor;
  }

  line {
    stroke: var(--rule);
  }

  polygon {
    fill: var(--good);
    opacity: 0.12;
  }

  polyline {
    fill: none;
    stroke: var(--good);
    stroke-width: 0.125rem;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  circle {
    fill: var(--good);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 0.9em;
  }

  @media (forced-colors: active) {
    polyline {
      stroke: CanvasText;
    }

    circle,
    text {
      fill: CanvasText;
    }
  }
</style>
