import { GRADES, type Chart, type Grade } from "@poker-dice/controller";
import { pad } from "./glyphs.js";
import { flowed, GRADE_STYLES, type Line, type Span } from "./span.js";

const BLOCKS = " ▁▂▃▄▅▆▇█";
const EIGHTHS = 8;
const HEIGHT = 6;
const AXIS_WIDTH = 5;
const WIDEST_BAR = 4;

export function chartLines(chart: Chart, width: number): Line[] {
  const legend = (Object.keys(GRADES) as Grade[])
    .filter((grade) => grade !== "best" && chart.points.some((point) => point.grade === grade))
    .map((grade) => ({
      text: ` ${GRADES[grade].mark} ${GRADES[grade].label.toLowerCase()} `,
      style: GRADE_STYLES[grade],
    }));
  return [
    ...flowed([[{ text: chart.title, style: "bold" }], legend], width),
    ...bars(chart, width),
  ];
}

function bars({ points }: Chart, width: number): Line[] {
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const length = Math.min(width - AXIS_WIDTH, points.length * WIDEST_BAR);
  const columns = Array.from(
    { length },
    (_, x) => points[Math.floor((x * points.length) / length)]!,
  );
  const levelOf = (value: number): number => level(value, low, high, HEIGHT * EIGHTHS);
  const axis = (label = ""): Span => ({
    text: `${pad(label, AXIS_WIDTH - 1, "right")} `,
    style: "dim",
  });

  const rows = Array.from({ length: HEIGHT }, (_, y): Line => {
    const floor = (HEIGHT - 1 - y) * EIGHTHS;
    const end = y === 0 ? high : y === HEIGHT - 1 ? low : undefined;
    const label = end === undefined ? "" : `${Math.round(end)}`;
    const cells = columns.map(({ value, grade = "best" }): Span => {
      const filled = Math.max(0, Math.min(EIGHTHS, levelOf(value) - floor));
      return { text: BLOCKS[filled]!, style: GRADE_STYLES[grade] };
    });
    return [axis(label), ...cells];
  });
  // A point's mark and tick go where its bar starts.
  const starts = columns.map((point, x) => (columns[x - 1] === point ? undefined : point));
  const marks = starts.map((point): Span => {
    const grade = point?.grade ?? "best";
    return grade === "best"
      ? { text: " " }
      : { text: GRADES[grade].mark, style: GRADE_STYLES[grade] };
  });
  const ticks = starts.reduce(
    (line, point, x) =>
      point?.tick && x >= line.length ? `${line.padEnd(x)}${point.tick} ` : line,
    "",
  );
  return [
    ...rows,
    ...(marks.some(({ style }) => style) ? [[axis(), ...marks]] : []),
    ...(ticks ? [[axis(), { text: ticks, style: "dim" } as const]] : []),
  ];
}

/** From 1 for `low` to `levels` for `high`, so that the lowest bar still shows. */
function level(value: number, low: number, high: number, levels: number): number {
  return high === low ? levels / 2 : 1 + Math.round(((value - low) / (high - low)) * (levels - 1));
}
