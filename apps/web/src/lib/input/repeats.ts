// The one guard against a doubled or held key or tap. It sees each event before any control does,
// so it also holds when the first press has put another control in that place.

/** Quicker than anyone sees what a press did and decides on another, be it to release a die. */
const DOUBLED_MS = 300;
/** How far a finger strays between the two taps of a double tap. */
const STRAY_PX = 32;
/** Keys that only move about, and may be held. */
const MOVING = /^(Arrow|Page|Tab$|Home$|End$)/;

let lastKey: KeyboardEvent | undefined;
let lastTap: { event: MouseEvent; control: Element; box: DOMRect } | undefined;

/** Starts guarding, and returns a way to stop. A control opts out with `data-repeatable`. */
export function guardAgainstRepeats(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener("keydown", (event) => isRepeatedKey(event) && swallow(event), options);
  window.addEventListener("click", (event) => isRepeatedTap(event) && swallow(event), options);
  window.addEventListener("pointerdown", () => (lastKey = undefined), options);
  // A browser presses a button when Space comes up, perhaps one that has only just got the focus.
  window.addEventListener(
    "keyup",
    (event) => event.key === " " && lastKey?.defaultPrevented && event.preventDefault(),
    options,
  );
  return () => listening.abort();
}

/** Presses a control for a key, which has been past the guard already. */
export function press(control: HTMLElement): void {
  lastTap = undefined;
  control.click();
}

function isRepeatedKey(event: KeyboardEvent): boolean {
  const { key, target } = event;
  const last = lastKey;
  if (key === "Shift") return false;
  if (!event.repeat) [lastKey, lastTap] = [event, undefined];
  if (MOVING.test(key) || event.ctrlKey || event.metaKey) return false;
  // Typing in a field and scrolling a page are the browser's own.
  const isOwn = target === last?.target && (target as Element).matches("dialog :not(button)");
  if (isOwn && key !== "Enter" && key !== "Escape") return false;
  if (event.repeat) return true;
  // Escape makes no move, and is pressed in quick succession to back out of several pages.
  return key !== "Escape" && key === last?.key && isSoonAfter(last, event);
}

function isRepeatedTap(event: MouseEvent): boolean {
  const target = event.target as Element;
  // A file picker is opened by a click that is not the player's.
  if (target.matches("input[type=file]")) return false;
  const control = target.closest("button") ?? target;
  const last = lastTap;
  if (last && isSoonAfter(last.event, event) && isSameSpot(last, control, event)) {
    last.event = event;
    return control !== last.control || !control.matches("[data-repeatable]");
  }
  lastTap = { event, control, box: control.getBoundingClientRect() };
  return false;
}

/** On the same control, or on whatever has come to lie where that was tapped. */
function isSameSpot(
  { event: before, control: first, box }: NonNullable<typeof lastTap>,
  control: Element,
  { clientX: x, clientY: y }: MouseEvent,
): boolean {
  const isInside = x >= box.left && x < box.right && y >= box.top && y < box.bottom;
  const isNear = Math.hypot(x - before.clientX, y - before.clientY) < STRAY_PX;
  return control === first || (isInside && isNear);
}

function isSoonAfter(first: Event, second: Event): boolean {
  return second.timeStamp - first.timeStamp < DOUBLED_MS;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
