// `@poker-dice/coach/teaching`: private to this repository's controller, and unstable. Any release
// may change or remove what is here.

export { faceOf, paceOf, type Pace } from "./bonus.js";
export { NEAR_BEST, soundRule } from "./decision.js";
export { playOut } from "./play.js";
export { newcomer, nextToLearn, pupil, seemingMove, STRENGTHS } from "./playbook/pupil.js";
export { aimOf, type Aim } from "./reasons/aim.js";
export { compare, outlookOf } from "./reasons/comparison.js";
export type { Goal } from "./reasons/goals.js";
export { tradeOf, type Effect, type Trade } from "./reasons/trade.js";
