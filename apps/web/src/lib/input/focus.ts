/** Focuses what the player needs next: Roll, or whatever has taken its place. */
export function focusHome(options?: FocusOptions): void {
  document.querySelector<HTMLElement>("[data-home]")?.focus(options);
}

/** Goes home when the focused control is gone, or is a category with nothing to offer. */
export function rescueFocus(): void {
  if (document.activeElement?.matches("body, [data-category][aria-disabled=true]")) focusHome();
}

/** A button that is clicked does not keep the focus, so that Space still rolls. */
export function stayHome(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (!button || button.closest("dialog, [role=menubar]")) return;
  event.preventDefault();
  focusHome({ preventScroll: true, focusVisible: false });
}
