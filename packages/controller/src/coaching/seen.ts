import { diceToHold } from "@poker-dice/coach";
import { categoryLabel, SINGLES } from "@poker-dice/core";
import { faceOf, pointsFor } from "../base/categories.js";
import { count } from "../base/words.js";
import { greatestGain, inSingle, pointsHeld, prizeAbove, withChance, type Case } from "./case.js";
import { capital } from "./choices.js";

/** A lead in the bonus that is worth a word, even where it is not the cause. */
const NOTABLE = 0.5;
/** One that is worth a word where a Single is being filled. */
const SLIGHT = 0.1;

/** A cause that can be seen in the dice, which teaches more than the odds do. */
export function seenInTheDice(it: Case): string | undefined {
  return earlyZero(it) ?? freeRoll(it) ?? spareDice(it) ?? otherFace(it) ?? threeOfEach(it);
}

/** The worse choice takes a zero with rolls in hand. */
function earlyZero({ better, worse, facts, good, bad, t }: Case): string | undefined {
  const mean = Math.round(facts.better.now);
  if (!("hold" in better && "category" in worse) || facts.worse.now > 0 || mean === 0)
    return undefined;
  return `with a roll left, there ${t("is", "was")} no need yet for ${bad}: ${good} ${t("averages", "averaged")} ${count(mean, "point")}.`;
}

/** The worse choice scores what the better one holds anyway. */
function freeRoll(it: Case): string | undefined {
  const { position, better, worse, bad, t } = it;
  if (!("hold" in better && "category" in worse)) return undefined;
  const { hold } = better;
  const now = pointsFor(position.dice, worse.category);
  if (now === 0 || worse.category === "chance" || pointsHeld(hold, worse.category) < now)
    return undefined;
  const prize = prizeAbove(it.facts.better.ends, now);
  const upside =
    forBonus(it) ?? (prize && prize.category !== worse.category ? withChance(prize) : "more");
  return `${bad} ${t("is", "was")} safe with ${hold.join(" ")} held, so another roll ${t("is", "was")} a free try for ${upside}.`;
}

/** The worse hold is the better one, and more. */
function spareDice(it: Case): string | undefined {
  const { better, worse, t } = it;
  if (!("hold" in better && "hold" in worse)) return undefined;
  const shared = diceToHold(worse.hold, better.hold);
  const spare = worse.hold.filter((_, at) => !shared[at]);
  if (better.hold.length === 0 || spare.length !== worse.hold.length - better.hold.length)
    return undefined;
  const gain = greatestGain(it);
  const aim = forBonus(it) ?? (gain && categoryLabel(gain));
  return (
    aim &&
    `the extra ${spare.join(" ")} ${t("adds", "added")} little. ${capital(it.good)} ${t("leaves", "left")} more dice to roll for ${aim}.`
  );
}

/** Each hold is of one face, and the better one's Single is open. */
function otherFace({ position, better, worse, good, t }: Case): string | undefined {
  if (!("hold" in better && "hold" in worse)) return undefined;
  const [ours, theirs] = [better, worse].map(
    ({ hold }) => new Set(hold).size === 1 && SINGLES[hold[0]! - 1],
  );
  if (!ours || !theirs || position.used.includes(ours)) return undefined;
  const [face, other] = [faceOf(ours), faceOf(theirs)];
  if (position.used.includes(theirs))
    return `${categoryLabel(theirs)} ${t("is", "was")} used, so ${other}s ${t("have", "had")} no Single to go to. ${capital(good)} ${t("can", "could")} score in ${categoryLabel(ours)}.`;
  return face > other && better.hold.length === worse.hold.length
    ? `${good} ${t("is", "was")} better: ${face}s come as often as ${other}s, and pay more in their Single.`
    : undefined;
}

/** The better choice fills a Single well, or the worse one fills it poorly. */
function threeOfEach({ position, better, worse, facts, good, bad, t }: Case): string | undefined {
  if (!("category" in better && "category" in worse) || facts.bonus < SLIGHT) return undefined;
  const [ours, theirs] = [better, worse].map(({ category }) => inSingle(position.dice, category));
  if (ours && ours.alike >= 3)
    return `${ours.text} ${t("keep", "kept")} the bonus ${ours.alike > 3 ? "ahead of schedule" : "on course"}: it takes about three of each face.${facts.now < 0 ? ` ${bad} can wait.` : ""}`;
  if (theirs && theirs.alike < 3 && facts.now <= facts.bonus)
    return `${theirs.text} ${t("would set", "set")} the bonus back: it takes about three of each face. ${capital(good)} ${t("leaves", "left")} ${categoryLabel(worse.category)} open.`;
  return undefined;
}

/** "more 6s, and so for the bonus", if the better hold is after that. */
function forBonus({ better, facts }: Case): string | undefined {
  const faces = new Set("hold" in better ? better.hold : []);
  const [face] = faces;
  const isAfter =
    faces.size === 1 && facts.better.ends.some(({ category }) => faceOf(category) === face);
  return isAfter && facts.bonus >= NOTABLE ? `more ${face}s, and so for the bonus` : undefined;
}
