import { pagePlaces, type PagePlace, type View } from "@poker-dice/controller";

/** Where the player is on a page: how far down, at which of its buttons, and which rows are open. */
export type ScrollPosition = PagePlace<{
  scroll: number;
  button: number;
  readonly opened: Map<string, boolean>;
}>;

export function scrollPositions(view: View, last: readonly ScrollPosition[]): ScrollPosition[] {
  return pagePlaces(
    view,
    last,
    ({ kind }) => kind,
    () => ({ scroll: 0, button: -1, opened: new Map() }),
  );
}
