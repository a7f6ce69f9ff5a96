export { Coach } from "./coach.js";
export type { Decision } from "./decision.js";
export { gradeOf, type Grade } from "./grade.js";
export type { Measurement } from "./measure.js";
export type { Strategy } from "./play.js";
export { diceToHold, positionOf, type Choice, type Option, type Position } from "./position.js";
export type { Review } from "./review.js";
export type { Prospect } from "./round-plan.js";
