import { PokerDice } from "@poker-dice/core";

const FACES = [1, 2, 3, 4, 5, 6];

function listHolds(): number[][] {
  const holds: number[][] = [[]];
  for (const hold of holds) {
    if (hold.length === PokerDice.NUM_DICE) break;
    for (let face = hold.at(-1) ?? 1; face <= 6; face++) holds.push([...hold, face]);
  }
  return holds;
}

/**
 * Every set of up to five dice, order ignored: 462 of them, sorted, smallest first. The last 252 have
 * five dice and are the hands. The rest of this package names a hold by its index here.
 */
export const HOLDS: readonly (readonly number[])[] = listHolds();
export const FIRST_HAND: number = HOLDS.findIndex((hold) => hold.length === PokerDice.NUM_DICE);

/** The same number for the same dice in any order: a base-6 digit counts each face. */
function keyOf(dice: readonly number[]): number {
  return dice.reduce((key, face) => key + 6 ** (face - 1), 0);
}

const INDEX = new Map(HOLDS.map((hold, index) => [keyOf(hold), index]));

export function indexOf(dice: readonly number[]): number {
  return INDEX.get(keyOf(dice))!;
}

/** For each hold short of a hand, the six holds with one more die. */
export const LARGER: readonly (readonly number[])[] = HOLDS.slice(0, FIRST_HAND).map((hold) =>
  FACES.map((face) => indexOf([...hold, face])),
);

const SMALLER: number[][] = HOLDS.map(() => []);
LARGER.forEach((holds, hold) => holds.forEach((larger) => SMALLER[larger]!.unshift(hold)));

const within: number[][] = [];

/** The different holds that a hand allows: from all its dice but one down to none. */
export function holdsWithin(hand: number): readonly number[] {
  if (within[hand]) return within[hand];
  const found = new Set(SMALLER[hand]);
  for (const hold of found) for (const smaller of SMALLER[hold]!) found.add(smaller);
  return (within[hand] = [...found]);
}

/** Given the chance of making each hold, the chance of each hand once the other dice are rolled. */
export function handChances(holdChances: ReadonlyMap<number, number>): Map<number, number> {
  const chances = new Float64Array(HOLDS.length);
  holdChances.forEach((chance, hold) => (chances[hold] = chance));
  const hands = new Map<number, number>();
  chances.forEach((chance, hold) => {
    if (chance === 0) return;
    if (hold >= FIRST_HAND) hands.set(hold, chance);
    else for (const larger of LARGER[hold]!) chances[larger]! += chance / 6;
  });
  return hands;
}

const becomes: (readonly number[])[][] = [];

/** Every hand that some held dice can become. */
export function handsFrom(dice: readonly number[]): readonly (readonly number[])[] {
  const hold = indexOf(dice);
  return (becomes[hold] ??= [...handChances(new Map([[hold, 1]])).keys()].map(
    (hand) => HOLDS[hand]!,
  ));
}
