import type { Note } from "@poker-dice/controller";

const KEY = "poker-dice";

/** A note in Web Storage, which a browser may block: then even naming it throws. */
export function noteIn(place: "sessionStorage" | "localStorage"): Note {
  return {
    read() {
      try {
        return window[place].getItem(KEY) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(text) {
      try {
        if (text === undefined) window[place].removeItem(KEY);
        else window[place].setItem(KEY, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
