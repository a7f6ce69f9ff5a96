// Works out what a reason claims by another way: every roll of the dice, scored by a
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

/** Checks what is said of two of the options that `Coach.rank` lists. */
export function checkClaims({ aim, trade }, position, better, worse) {
  const [ours, theirs] = [better, worse].map((option) => endsOf(position, option));
  if (aim) checkAim(aim, position, { ...better, ends: ours }, { ...worse, ends: theirs });
  checkTrade(trade, position, { ...better, ends: ours }, { ...worse, ends: theirs });
}

function checkAim({ kind, goal, chance, against, rival, ...aim }, position, better, worse) {
  const isOpen = (category) => !position.used.includes(category);
  const makes = ({ category, atLeast }, { dice }) => score(dice, category) >= atLeast;
  const odds = (side, hand) => mean(side.ends, (end) => makes(hand, end));
  const scores = (side, hand) =>
    mean(side.ends, (end) => end.category === hand.category && makes(hand, end));
  // A hold is for a hand that it makes more often, and goes on to score as such.
  const expectHeldFor = (hand, side, other) => {
    expect(odds(side, hand)).toBeGreaterThan(odds(other, hand));
    expect(scores(side, hand)).toBeGreaterThan(scores(other, hand));
    expect(
      mean(
        side.ends,
        (end) => end.category === hand.category && score(end.dice, end.category) === hand.atLeast,
      ),
    ).toBeGreaterThan(0);
    expect(rolls(side.hold).some((roll) => makes(hand, roll))).toBe(true);
  };
  const faces = [better, worse].map(({ hold }) => [...new Set(hold)]);

  if (goal) {
    const [side, other] = kind === "sure" ? [worse, better] : [better, worse];
    expectHeldFor(goal, side, other);
    expect(chance).toEqual(near(odds(side, goal)));
  }
  if (aim.fallback)
    expect(scores(better, { category: aim.fallback, atLeast: 1 })).toBeGreaterThan(0.5);
  if (rival) expectHeldFor(rival, worse, better);
  if (kind === "likelier") expect(against).toEqual(near(odds(worse, goal)));
  if (kind === "sure") expect(score(position.dice, better.category)).toBeGreaterThan(0);
  if (kind === "free-try") {
    const least = Math.min(...better.ends.map(({ dice, category }) => score(dice, category)));
    expect(least).toBeGreaterThanOrEqual(Math.max(1, score(position.dice, worse.category)));
    expect(better.ends.map(({ category }) => category)).toContain(worse.category);
  }
  if (kind === "open-face") {
    expect(faces).toEqual([[faceOf(aim.open)], [faceOf(aim.used)]]);
    expect([isOpen(aim.open), isOpen(aim.used)]).toEqual([true, false]);
  }
  if (kind === "higher-face") {
    expect([aim.open, aim.lower]).toEqual(faces.flat().map((face) => SINGLES[face - 1]));
    expect(faces.flat().map((face) => isOpen(SINGLES[face - 1]))).toEqual([true, true]);
    expect([faces[0] > faces[1], better.hold.length]).toEqual([true, worse.hold.length]);
  }
  if (kind === "spare-dice") expect([...better.hold, ...aim.spare].sort()).toEqual(worse.hold);
}

function checkTrade({ now, later, effects, enough, hasBonus }, position, better, worse) {
  const { used, singles } = position;
  const { BONUS, BONUS_THRESHOLD, NUM_DICE } = PokerDice;
  const totalAfter = ({ dice, category }) => singles + (faceOf(category) && score(dice, category));
  const earns = (end) => singles < BONUS_THRESHOLD && totalAfter(end) >= BONUS_THRESHOLD;
  const inReach = (end) => {
    const open = SINGLES.filter((single) => ![...used, end.category].includes(single));
    return totalAfter(end) + NUM_DICE * sum(open, faceOf) >= BONUS_THRESHOLD;
  };
  const both = (of) => [better, worse].map(({ ends }) => mean(ends, of));
  const gap = (of) => both(of).reduce((ours, theirs) => ours - theirs);
  const lead = better.expected - worse.expected;
  const thisRound = gap((end) => score(end.dice, end.category));

  // The figures net to the lead, each is near its exact value, and a loss of a point shows in them.
  expect(now + later).toBe(Math.round(lead));
  for (const [shown, exact] of [
    [now, thisRound],
    [later, lead - thisRound],
  ]) {
    expect(Math.abs(shown - exact)).toBeLessThanOrEqual(0.75);
    if (exact <= -1) expect(shown).toBeLessThan(0);
  }
  if (better.category && worse.category) expect(now).toBe(thisRound);

  const leftOpen = mean(better.ends, (end) => end.category !== worse.category);
  const [reach, rivalReach] = both(inReach);
  const [earned, rivalEarned] = both(earns);
  expect(hasBonus).toBe(Math.abs(earned - rivalEarned) * BONUS >= 1);
  const isEnough = ({ dice }) =>
    SINGLES.some((category) => !used.includes(category) && earns({ dice, category }));
  expect(enough).toEqual(effects.includes("earns-bonus") ? near(both(isEnough)[0]) : undefined);
  const bonus = singles < BONUS_THRESHOLD ? gap((end) => bonusShare(position, end)) : 0;
  const isTrue = {
    "leaves-open": worse.category && leftOpen > 1 - 1e-6,
    "often-leaves-open": worse.category && leftOpen > 0.5,
    "earns-bonus": earned > rivalEarned && (worse.category || !(bonus < 0.99)),
    "keeps-bonus": reach > 0 && rivalReach === 0,
    "helps-bonus": reach > 0 && !(bonus < 0.99),
    "risks-bonus": reach > 0 && rivalEarned === 1 && earned < 0.5 && !(bonus > -0.99),
    "hurts-bonus": rivalReach > 0 && !(bonus > -0.99),
    "loses-bonus": reach === 0 && rivalReach > 0,
  };
  expect(effects.filter((effect) => !isTrue[effect])).toEqual([]);
  if (effects.join() === "helps-bonus" && !Number.isNaN(bonus))
    expect(bonus).toBeGreaterThan((lead - thisRound) / 2 - 0.01);
  if (bonus < -1.01) expect(effects.join()).toMatch(/(risks|hurts|loses)-bonus/);
}

const withoutBonus = new Map();

/**
 * What the bonus adds to an ending. There is none to come once the Singles used hold all that they
 * can, or else nothing. Early in a game neither settles it, and this is `NaN`.
 */
function bonusShare({ used }, { dice, category, value }) {
  const after = CATEGORIES.filter((each) => each === category || used.includes(each));
  const rest = () => {
    if (after.length === CATEGORIES.length) return 0;
    const most = PokerDice.NUM_DICE * sum(after, faceOf);
    const open = PokerDice.NUM_DICE * sum(SINGLES, faceOf) - most;
    const goal = PokerDice.BONUS_THRESHOLD;
    if (most < goal && open >= goal) return NaN;
    const next = {
      used: after,
      singles: most >= goal ? most : 0,
      rollsLeft: PokerDice.MAX_ROLLS - 1,
    };
    return mean(rolls([]), (roll) => coach.rank({ ...next, dice: roll.dice })[0].expected);
  };
  if (!withoutBonus.has(`${after}`)) withoutBonus.set(`${after}`, rest());
  return value - score(dice, category) - withoutBonus.get(`${after}`);
}
