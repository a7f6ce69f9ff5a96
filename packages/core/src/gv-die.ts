import { INSPECT, type Inspect } from "./inspect.js";

/** Throws a `RangeError` unless `face` is a whole number from 1 to 6. */
export function assertFace(face: unknown): asserts face is number {
  if (typeof face !== "number" || !Number.isInteger(face) || face < 1 || face > 6) {
    throw new RangeError(`A face is a whole number from 1 to 6, not ${String(face)}.`);
  }
}

/** One six-sided die. It starts blank and not held. */
export class GVdie {
  readonly #random: () => number;
  #value = 0;
  #held = false;

  /**
   * @param random Gives numbers from 0 to 1, as `Math.random` does.
   * @throws RangeError if it is not a function.
   */
  constructor(random: () => number = () => Math.random()) {
    if (typeof random !== "function")
      throw new RangeError(`A die takes a function such as Math.random, not ${String(random)}.`);
    this.#random = random;
  }

  /** Shows a random face. */
  roll(): void {
    this.setValue(Math.min(6, Math.floor(this.#random() * 6) + 1));
  }

  /** The face showing, or 0 when blank. */
  getValue(): number {
    return this.#value;
  }

  /** Shows the given face. @throws RangeError unless it is a whole number from 1 to 6. */
  setValue(face: number): void {
    assertFace(face);
    this.#value = face;
  }

  /** Shows no face: the value becomes 0. */
  setBlank(): void {
    this.#value = 0;
  }

  /** Holds or releases the die. `PokerDice.rollDice` leaves a held die alone. */
  setHeld(held: boolean): void {
    if (typeof held !== "boolean")
      throw new RangeError(`Held is true or false, not ${String(held)}.`);
    this.#held = held;
  }

  /** Whether the die is held. */
  isHeld(): boolean {
    return this.#held;
  }

  /** "4", "4 (held)" or "blank". */
  toString(): string {
    return `${this.#value || "blank"}${this.#held ? " (held)" : ""}`;
  }

  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `GVdie ${inspect({ value: this.#value, held: this.#held }, options)}`;
  }
}
