import { createContext } from "svelte";
import type { ScrollPosition } from "./scroll-positions";

export const [getPosition, setPosition] = createContext<() => ScrollPosition>();

/** A row that opens and closes, and is as it was left when the player comes back to its page. */
export function disclosure(name: string, isTarget = false): { isOpen: boolean; toggle(): void } {
  const { opened } = getPosition()();
  let isOpen = $state(opened.get(name) ?? isTarget);
  return {
    get isOpen() {
      return isOpen;
    },
    toggle: () => void opened.set(name, (isOpen = !isOpen)),
  };
}
