export { Coach } from "./coach.js";
export { gradeOf, type Grade } from "./grade.js";
export { diceToHold, positionOf, type Choice, type Option, type Position } from "./position.js";
export type { Decision, Review } from "./review.js";
export type { Prospect } from "./round-plan.js";
