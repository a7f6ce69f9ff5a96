// `@poker-dice/coach/teaching`: private to this repository's controller, and unstable. Any release
// may change or remove what is here.

export { compare, outlookOf, type Cause, type Comparison, type Outlook } from "./comparison.js";
export { NEAR_BEST, soundRule } from "./decision.js";
export { playOut } from "./play.js";
export { askRule, newcomer, pupil } from "./playbook/pupil.js";
