// The one guard against a doubled or held key or tap. It sees each event before any control does,
// so it also holds when the first press has put another control in that place. The wait runs from
// the last press that counted, so one that is dropped never puts off the next.

/** Quicker than anyone sees what a press did and decides on another, be it to release a die. */
const DOUBLED_MS = 300;
/** Scoring and rolling with one key is a rhythm, so only a key that bounces is quicker. */
const SCORE_TO_ROLL_MS = 150;
/** A tap too many on the faces comes at their pace, by when the dice have taken their place. */
const FACE_TO_DIE_MS = 600;
/** How far a finger strays between the two taps of a double tap. */
const STRAY_PX = 32;
/** Keys that only move about, and may be held. */
const MOVING = /^(Arrow|Page|Tab$|Home$|End$)/;

/** The key that is down, or was last. */
let downKey: KeyboardEvent | undefined;
let lastKey: { event: KeyboardEvent; repeats: boolean } | undefined;
let lastTap: { event: MouseEvent; control: Element; box: DOMRect; repeats: boolean } | undefined;

/**
 * Starts guarding, and returns a way to stop. A control opts out with `data-repeatable`, and a key
 * with `mayRepeat`, though it still counts once if it is held. Both presses must have opted out.
 */
export function ignoreDoublePresses(mayRepeat: (event: KeyboardEvent) => boolean): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener(
    "keydown",
    (event) => isRepeatedKey(event, mayRepeat(event)) && swallow(event),
    options,
  );
  window.addEventListener("click", (event) => isRepeatedTap(event) && swallow(event), options);
  window.addEventListener("pointerdown", () => (lastKey = undefined), options);
  // A browser presses a button when Space comes up, perhaps one that has only just got the focus.
  window.addEventListener(
    "keyup",
    (event) => event.key === " " && downKey?.defaultPrevented && event.preventDefault(),
    options,
  );
  return () => listening.abort();
}

/** Presses a control for a key, which has been past the guard already. */
export function press(control: HTMLElement): void {
  lastTap = undefined;
  control.click();
}

function isRepeatedKey(event: KeyboardEvent, repeats: boolean): boolean {
  const { key, target } = event;
  if (key === "Shift") return false;
  // Typing in a field and scrolling a page are the browser's own.
  const isOwn =
    target === lastKey?.event.target &&
    (target as Element).matches("dialog :not(button)") &&
    !/^(Enter|Escape)$/.test(key);
  const isFree = MOVING.test(key) || event.ctrlKey || event.metaKey || isOwn;
  if (event.repeat) return !isFree;
  [downKey, lastTap] = [event, undefined];
  const rollsOn = lastKey && isOn(lastKey.event, "[data-category]") && isOn(event, ".roll");
  const ms = rollsOn && /^(Enter| )$/.test(key) ? SCORE_TO_ROLL_MS : DOUBLED_MS;
  const isDoubled = key === lastKey?.event.key && isWithin(ms, lastKey.event, event);
  if (isDoubled && !isFree && !(repeats && lastKey!.repeats)) return true;
  lastKey = { event, repeats };
  return false;
}

function isRepeatedTap(event: MouseEvent): boolean {
  const target = event.target as Element;
  // A file picker is opened by a click that is not the player's.
  if (target.matches("input[type=file]")) return false;
  const control = target.closest("button") ?? target;
  const last = lastTap;
  if (last?.control.matches(".faces button") && isOn(event, ".dice"))
    return isWithin(FACE_TO_DIE_MS, last.event, event);
  // The system knows how slow this player's double click is. iOS does not count taps.
  const isDoubled = last && (event.detail === 2 || isWithin(DOUBLED_MS, last.event, event));
  const repeats = control.matches("[data-repeatable]");
  if (isDoubled && !(repeats && last.repeats) && isSameSpot(last, control, event)) return true;
  lastTap = { event, control, box: control.getBoundingClientRect(), repeats };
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

function isWithin(ms: number, first: Event, second: Event): boolean {
  return second.timeStamp - first.timeStamp < ms;
}

function isOn({ target }: Event, selector: string): boolean {
  return (target as Element).closest(selector) !== null;
}

/** Keeps an event from every control. The window's other listeners, this guard too, still see it. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
