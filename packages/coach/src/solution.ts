import { ruleset } from "@poker-dice/core";
import { COLUMNS, SOLUTION_SIZE } from "./states.js";

// The solution as a file. Each value is rounded to a step and stored as its distance from a guess made
// from its neighbours, zigzagged into a varint. The sum of all values follows as a check,
// and then the ruleset, if there is one.

/** Steps in a point: fine enough that the errors in a whole game's losses do not show. */
const STEPS = 2048;
const CHECK_MODULUS = 2 ** 24;

/** Guesses that a cell differs from the row above much as the cells with one category fewer do. */
function guess(steps: Int32Array, index: number): number {
  if (index < COLUMNS) return 0;
  const column = index % COLUMNS;
  const first = lowestBit(column);
  const second = lowestBit(column - first);
  let value = steps[index - COLUMNS]!;
  if (first) value += change(steps, index - first);
  if (second) value += change(steps, index - second) - change(steps, index - first - second);
  return value;
}

function change(steps: Int32Array, index: number): number {
  return steps[index]! - steps[index - COLUMNS]!;
}

function lowestBit(bits: number): number {
  return bits & -bits;
}

export function makeSolution(solution: Float64Array): Uint8Array {
  const steps = Int32Array.from(solution, (value) => Math.round(value * STEPS));
  const bytes: number[] = [];
  const write = (value: number): void => {
    let rest = (value << 1) ^ (value >> 31);
    for (; rest > 0x7f; rest >>= 7) bytes.push((rest & 0x7f) | 0x80);
    bytes.push(rest);
  };
  steps.forEach((value, index) => write(value - guess(steps, index)));
  write(steps.reduce((sum, value) => sum + value) % CHECK_MODULUS);
  for (const char of ruleset() ?? "") bytes.push(char.charCodeAt(0));
  return Uint8Array.from(bytes);
}

/** @throws Error if the bytes are not a whole solution for the engine's rules. */
export function parseSolution(bytes: Uint8Array): Float64Array {
  let at = 0;
  const read = (): number => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = bytes[at++] ?? 0;
      value |= (byte & 0x7f) << shift;
    }
    return (value >>> 1) ^ -(value & 1);
  };
  const steps = new Int32Array(SOLUTION_SIZE);
  const solution = new Float64Array(SOLUTION_SIZE);
  let sum = 0;
  for (let index = 0; index < SOLUTION_SIZE; index++) {
    sum += steps[index] = read() + guess(steps, index);
    solution[index] = steps[index]! / STEPS;
  }
  if (read() !== sum % CHECK_MODULUS || at > bytes.length) throw new Error("the file is damaged");
  if (String.fromCharCode(...bytes.subarray(at, at + 64)) !== (ruleset() ?? ""))
    throw new Error("it was built under other rules");
  return solution;
}
