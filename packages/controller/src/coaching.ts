// All that needs the coach's code. It loads with the coach's table, so that no start waits for it.
export { Coach, positionOf } from "@poker-dice/coach";
export { advise } from "./play/advice.js";
