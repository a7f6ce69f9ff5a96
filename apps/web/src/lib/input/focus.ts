// The focus rests on the default control. Only Tab and the arrows take it away, and any move brings it back.

/** Focuses what the player needs next: a question's No, or else Roll or whatever has its place. */
export function focusDefault(options?: FocusOptions): void {
  const control = [...document.querySelectorAll<HTMLElement>("[data-default]")].at(-1);
  const isKeyed = document.documentElement.classList.contains(KEYBOARD);
  control?.focus(isKeyed ? options : { ...options, focusVisible: false });
}

/** The page's class once a key has been pressed. Until then nobody has asked for a focus ring. */
const KEYBOARD = "keyboard";

export function noticeKey({ target }: KeyboardEvent): void {
  // A phone's own keyboard types only in a field.
  if (!(target instanceof HTMLInputElement)) document.documentElement.classList.add(KEYBOARD);
}

/** A browser shows the ring only as the focus arrives, so one that came without it comes again. */
export function showFocus(): void {
  const focused = document.querySelector<HTMLElement>("button:focus:not(:focus-visible)");
  focused?.blur();
  focused?.focus({ preventScroll: true, focusVisible: true });
}

/** Goes to the default when the focused control is gone, or is a category with nothing to offer. */
export function restoreFocus(): void {
  if (document.activeElement?.matches("body, [data-category][aria-disabled=true]")) focusDefault();
}

/** A button that is clicked does not keep the focus, so that Space still rolls. */
export function keepDefaultFocus(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (!button || button.closest("dialog, [role=menubar]")) return;
  event.preventDefault();
  focusDefault({ preventScroll: true, focusVisible: false });
}
