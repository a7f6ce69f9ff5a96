// `@poker-dice/coach/teaching`: private to this repository's controller, and unstable. Any release
// may change or remove what is here.

export { faceOf, paceOf, SHARE, type Pace } from "./bonus.js";
export { NEAR_BEST, soundRule } from "./decision.js";
export { playOut } from "./play.js";
export { newcomer, nextToLearn, pupil, seemingMove } from "./playbook/pupil.js";
export { decidingFact } from "./reasons/deciding-fact.js";
export { compare, type Comparison, type Outlook } from "./reasons/comparison.js";
export type { Fact, NearBonus } from "./reasons/fact.js";
export type { Goal } from "./reasons/odds.js";
export { nearBonus } from "./reasons/on-the-scorecard.js";
