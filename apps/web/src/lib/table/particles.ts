import { prefersReducedMotion } from "./reduced-motion";

// Things that cross the table. Each is an element of its own above it, so nothing under it shifts.

/** How long points take to reach the total. */
export const TRAVEL_MS = 520;

const SPARKS = ["#f5b820", "#ef6a4c", "#f5c453", "#4aa8ff", "#35c27c"];

function middleOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function particle(
  kind: string,
  [x, y]: [number, number],
  frames: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): HTMLElement {
  const element = Object.assign(document.createElement("span"), {
    className: `particle ${kind}`,
    ariaHidden: "true",
  });
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(element);
  element.animate(frames, timing).onfinish = () => element.remove();
  return element;
}

/** Carries points from where they were written to the total. */
export function travel(points: number, from: Element, to: Element, delay = 0): void {
  if (prefersReducedMotion()) return;
  const [start, end] = [middleOf(from), middleOf(to)];
  const there = `translate(${end[0] - start[0]}px, ${end[1] - start[1]}px)`;
  const frames = {
    transform: [
      "scale(0.6)",
      "translateY(-90%) scale(1.2)",
      `${there} scale(0.9)`,
      `${there} scale(0.5)`,
    ],
    opacity: [0, 1, 1, 0],
    offset: [0, 0.3, 0.88],
    easing: ["ease-out", "cubic-bezier(0.5, 0, 0.6, 1)", "linear"],
  };
  particle("points", start, frames, { duration: TRAVEL_MS, delay }).append(`+${points}`);
}

/** Throws pips into the air. The rarer the event, the more there are and the further they go. */
export function celebrate(from: Element, count: number): void {
  if (prefersReducedMotion()) return;
  const start = middleOf(from);
  for (let index = 0; index < count; index++) {
    const angle = Math.PI * (Math.random() * 1.2 - 0.1);
    const reach = count * (0.12 + 0.3 * Math.random());
    const [x, y] = [Math.cos(angle) * reach * 0.8, -Math.sin(angle) * reach];
    const frames = {
      transform: [
        "scale(0.4)",
        `translate(${x}em, ${y}em)`,
        `translate(${x * 1.25}em, ${y + reach / 2}em) scale(0.6)`,
      ],
      opacity: [1, 1, 0],
      easing: ["cubic-bezier(0.1, 0.7, 0.4, 1)", "ease-in"],
    };
    const duration = 500 + count * (12 + 12 * Math.random());
    particle("spark", start, frames, { duration }).style.color = SPARKS[index % SPARKS.length]!;
  }
}
