// Works out what each kind of fact claims by another way: every roll of the dice, scored by a
// `PokerDice`, with only `Coach.rank` to say what perfect play does next.
import { CATEGORIES, PokerDice, SINGLES } from "@poker-dice/core";
import { expect } from "vitest";
import { coach } from "./positions.js";

const engine = new PokerDice();
const score = (dice, category) => (engine.setDice(dice), engine.previewScore(category));
const faceOf = (category) => SINGLES.indexOf(category) + 1;
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const mean = (ends, of) => sum(ends, (end) => end.chance * of(end));
const near = (value) => expect.closeTo(value, 6);

/** Every hand that a hold can become, with its chance. */
function rolls(hold) {
  let hands = new Map([[hold.join(""), 1]]);
  for (let die = hold.length; die < PokerDice.NUM_DICE; die++) {
    const next = new Map();
    for (const [hand, chance] of hands)
      for (const face of "123456") {
        const key = [...hand, face].sort().join("");
        next.set(key, (next.get(key) ?? 0) + chance / 6);
      }
    hands = next;
  }
  return [...hands].map(([hand, chance]) => ({ dice: [...hand].map(Number), chance }));
}

/** Every way that the round ends after a choice. */
function endsOf(position, choice) {
  const bests = new Map();
  const follow = (dice, rollsLeft, option, chance) => {
    if (option.category)
      return [{ dice, chance, category: option.category, value: option.expected }];
    return rolls(option.hold).flatMap((roll) => {
      const next = { ...position, dice: roll.dice, rollsLeft: rollsLeft - 1 };
      const key = `${roll.dice}${rollsLeft}`;
      if (!bests.has(key)) bests.set(key, coach.rank(next)[0]);
      return follow(roll.dice, rollsLeft - 1, bests.get(key), chance * roll.chance);
    });
  };
  return follow(position.dice, position.rollsLeft, choice, 1);
}

/** The points of the rounds after a category is used, in a game without the bonus. */
function laterAfter({ used }, category) {
  const after = [...used, category];
  if (after.length === CATEGORIES.length) return 0;
  // There is no bonus to come once the Singles used have all they can hold, or else have nothing.
  const most = sum(after, (each) => PokerDice.NUM_DICE * faceOf(each));
  const singles = [most, 0].find((total) => typeof paceOf(after, total) === "string");
  if (singles === undefined) return undefined;
  const next = { used: after, singles, rollsLeft: PokerDice.MAX_ROLLS - 1 };
  return mean(rolls([]), ({ dice }) => coach.rank({ ...next, dice })[0].expected);
}

function paceOf(used, singles) {
  const open = SINGLES.filter((single) => !used.includes(single));
  const withEach = (count) => singles + sum(open, (single) => count * faceOf(single));
  if (singles >= PokerDice.BONUS_THRESHOLD) return "earned";
  if (withEach(PokerDice.NUM_DICE) < PokerDice.BONUS_THRESHOLD) return "out of reach";
  return withEach(3) - PokerDice.BONUS_THRESHOLD;
}

export function paceAfter({ dice, used, singles }, { category }) {
  return paceOf([...used, category], singles + (faceOf(category) && score(dice, category)));
}

/** Checks a fact about two of the options that `Coach.rank` lists. */
export function checkFact(fact, position, better, worse) {
  const [ours, theirs] = [better, worse].map((option) => endsOf(position, option));
  const both = (of) => [ours, theirs].map((ends) => mean(ends, of));
  const [cost, [points, against]] = [
    better.expected - worse.expected,
    both(({ dice, category }) => score(dice, category)),
  ];
  const isOpen = (category) => !position.used.includes(category);
  const countOf = (face) => position.dice.filter((die) => die === face).length;
  const sure = ({ hold }, category) =>
    Math.min(...rolls(hold).map(({ dice }) => score(dice, category)));
  const makes =
    ({ category, atLeast }) =>
    ({ dice }) =>
      score(dice, category) >= atLeast;
  const expectUndecided = () =>
    expect(paceOf(position.used, position.singles)).toBeTypeOf("number");

  /** The two chances of a kind of ending, which must account for most of the cost. */
  const telling = (happens) => {
    const chances = both(happens);
    const valueIf = (is) => {
      const ends = [...ours, ...theirs].filter((end) => happens(end) === is);
      return mean(ends, ({ value }) => value) / mean(ends, () => 1);
    };
    expect((chances[0] - chances[1]) * (valueIf(true) - valueIf(false))).toBeGreaterThan(cost / 2);
    return { chance: near(chances[0]), against: near(chances[1]) };
  };
  const expectHoldsOf = (...faces) =>
    expect([better, worse].map(({ hold }) => [...new Set(hold)])).toEqual(
      faces.map((face) => [face]),
    );

  const checks = {
    "gives-up"({ category }) {
      expect(isOpen(category) && score(position.dice, category) > 0).toBe(true);
      expect(better.hold ? sure(better, category) > 0 : better.category === category).toBe(true);
      expect(sure(worse, category)).toBe(0);
      telling(makes({ category, atLeast: 1 }));
    },
    "free-roll"({ category, goal, chance }) {
      expect([worse.category, isOpen(goal.category)]).toEqual([category, true]);
      expect(against).toBeGreaterThan(0);
      expect(sure(better, category)).toBeGreaterThanOrEqual(against);
      if (faceOf(category) === 0)
        for (const other of CATEGORIES.filter(isOpen))
          expect(sure(better, other)).toBeLessThanOrEqual(against);
      expect(both(makes(goal))).toEqual([near(chance), 0]);
      expect(ours.some((end) => end.category === goal.category && makes(goal)(end))).toBe(true);
    },
    odds({ goal, forBonus }) {
      expect(fact).toMatchObject(telling(makes(goal)));
      expect(fact.chance).toBeGreaterThan(fact.against);
      // It is a hand that the better hold goes on to score, and not one that it only passes.
      const [scored, rival] = both((end) => end.category === goal.category && makes(goal)(end));
      expect(scored).toBeGreaterThan(rival);
      expect(rolls(better.hold).some(makes(goal))).toBe(true);
      if (forBonus) expectUndecided();
    },
    "open-face"({ open, used }) {
      expectHoldsOf(faceOf(open), faceOf(used));
      expect([isOpen(open), isOpen(used)]).toEqual([true, false]);
    },
    "higher-face"({ high, low }) {
      expectHoldsOf(high, low);
      expect([high > low, better.hold.length]).toEqual([true, worse.hold.length]);
      expect([high, low].every((face) => isOpen(SINGLES[face - 1]))).toBe(true);
    },
    "spare-dice"({ spare }) {
      expect([...better.hold, ...spare].sort()).toEqual(worse.hold);
      expect(mean(ours, ({ value }) => value)).toBeGreaterThan(mean(theirs, ({ value }) => value));
    },
    risk({ category, zero }) {
      expect(fact).toMatchObject(
        telling((end) => end.category === category && (score(end.dice, category) === 0) === zero),
      );
      expect(fact.chance).toBeLessThan(fact.against);
    },
    points() {
      expect(fact).toMatchObject({ points: near(points), against: near(against) });
      expect(points - against).toBeGreaterThan(cost / 2);
    },
    saves({ category, chance, gain, price }) {
      expect(worse.category).toBe(category);
      expect([chance, price]).toEqual([
        near(mean(ours, (end) => end.category !== category)),
        near(against - points),
      ]);
      expect(gain).toBeGreaterThan(cost / 2);
      if (gain - price < 0.05) expectUndecided();
      const categories = new Set([category, ...ours.map((end) => end.category)]);
      const laters = new Map([...categories].map((each) => [each, laterAfter(position, each)]));
      // Early in a game no Singles total settles the bonus, so the game without it cannot be played.
      if ([...laters.values()].includes(undefined)) return;
      const [later, rival] = both((end) => laters.get(end.category));
      expect(gain).toBeCloseTo(later - rival, 2);
    },
    pace({ pace, against }) {
      expectUndecided();
      expect([pace, against]).toEqual([paceAfter(position, better), paceAfter(position, worse)]);
      expect(pace === "earned" || against === "out of reach" || pace > against).toBe(true);
      expect(pace).not.toBe(against);
    },
    "three-each"({ face, count }) {
      expectUndecided();
      expect(isOpen(SINGLES[face - 1])).toBe(true);
      expect(faceOf(worse.category)).toBe(count < 3 ? face : 0);
      if (count < 3) expect([countOf(face), "hold" in better]).toEqual([count, true]);
      else if (better.hold) expect(better.hold).toEqual(new Array(count).fill(face));
      else expect([faceOf(better.category), countOf(face)]).toEqual([face, count]);
      expect(paceAfter(position, worse)).not.toBe("earned");
    },
    several({ parts }) {
      expect(parts.includes("now")).toBe(points - against >= 0.1);
      if (parts.includes("bonus")) expectUndecided();
      if (parts.includes("later")) expect(position.used.length).toBeLessThan(CATEGORIES.length - 1);
    },
  };
  checks[fact.kind](fact);
}
