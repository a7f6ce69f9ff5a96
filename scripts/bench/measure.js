// @ts-check

/** @param {number[]} values @param {number} share From 0 to 1. */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** @param {number[]} values */
export function median(values) {
  return percentile(values, 0.5);
}

/** The milliseconds that something takes. @param {() => unknown} action */
export async function time(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T | Promise<T>} action
 * @returns {Promise<T[]>} Its results, got one after another.
 */
export async function repeat(count, action) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await action(index));
  return results;
}

/**
 * Prints a figure beside its baseline, as a row of the table in docs/performance.md.
 * @param {string} name
 * @param {{ value: number, unit: string, baseline: [name: string, value: number], limit?: number, ratio?: number }} figure
 *   `limit` bounds the value; `ratio` bounds the value over the baseline.
 */
export function report(
  name,
  { value, unit, baseline: [against, base], limit = Infinity, ratio = Infinity },
) {
  const show = (/** @type {number} */ number) => Number(number.toPrecision(3));
  const target =
    limit < Infinity ? `≤ ${limit} ${unit}` : ratio < Infinity ? `≤ ${show(ratio)} ×` : "none";
  const met = value <= limit && !(value / base > ratio);
  const cells = [
    name,
    `${show(value)} ${unit}`,
    `${against}: ${show(base)} ${unit}`,
    base > 0 ? `${show(value / base)} ×` : "",
    met ? target : `${target}, MISSED`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

/**
 * Reports the median of some times over that of their baseline, taken in turns so that a busy moment
 * slows both alike.
 * @param {string} name
 * @param {{ against: string, ratio: number, turns: number }} target
 * @param {(turn: number) => Promise<[ms: number, baseline: number]>} takeTurn
 */
export async function compare(name, { against, ratio, turns }, takeTurn) {
  const pairs = await repeat(turns, takeTurn);
  report(name, {
    value: median(pairs.map(([ms]) => ms)),
    unit: "ms",
    baseline: [against, median(pairs.map(([, ms]) => ms))],
    ratio,
  });
}
