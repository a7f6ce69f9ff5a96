import { pushState, replaceState } from "$app/navigation";
import { page } from "$app/state";
import type { PageRef, View } from "@poker-dice/controller";
import { untrack } from "svelte";
import type { Send } from "./send";

/** The way from the game to where the player is: one entry of the browser's history for each step. */
export type Stack = readonly (PageRef | typeof AWAY | typeof OVERLAY)[];

/** A replay or a puzzle, which Back leaves as it closes a page. */
const AWAY = "away";
/** An open menu or the Quit screen. It is always the last step. */
const OVERLAY = "overlay";

interface Overlay {
  isOpen(): boolean;
  close(): unknown;
}

/** Keeps the open pages and the browser's history in step, whichever of them moves. */
export function followHistory(view: () => View, send: Send, overlay: Overlay): void {
  /** The entry that has been dealt with. */
  let entry = page.state;
  /** Who has yet to catch up. Until then, a difference is no news. */
  let behind: "browser" | "controller" | undefined;

  function write(change: typeof pushState, stack: Stack): void {
    // An empty address would drop the fragment, in which a friend's game travels.
    change(location.href, (entry = { stack }));
  }

  function syncBrowser(): void {
    if (behind) return;
    const from = entry.stack ?? [];
    const to: Stack = overlay.isOpen()
      ? [...stackOf(view(), from), OVERLAY]
      : stackOf(view(), from);
    if (to.length < from.length) {
      behind = "browser";
      return history.go(to.length - from.length);
    }
    const shared = to.slice(0, from.length);
    if (JSON.stringify(shared) !== JSON.stringify(from)) write(replaceState, shared);
    for (let steps = from.length + 1; steps <= to.length; steps++)
      write(pushState, to.slice(0, steps));
  }

  async function arrive(state: App.PageState): Promise<void> {
    if (state === entry) return;
    entry = state;
    if (behind !== "browser") {
      behind = "controller";
      await syncController(state.stack ?? []);
      if (state !== entry) return;
    }
    behind = undefined;
    syncBrowser();
  }

  /** Forward reopens only pages. From any other step, the browser is led back again. */
  async function syncController(stack: Stack): Promise<void> {
    if (overlay.isOpen()) await overlay.close();
    while (view().strip && !stack.includes(AWAY)) await send({ type: "back" });
    const pages = view().strip ? pagesOf(stack.slice(stack.indexOf(AWAY))) : beneath(stack);
    if (JSON.stringify(pages) !== JSON.stringify(view().pages)) await send({ type: "show", pages });
  }

  $effect(() => {
    const { state } = page;
    untrack(() => arrive(state));
  });
  $effect(() => {
    void [view(), overlay.isOpen()];
    untrack(syncBrowser);
  });
  $effect(() => {
    // A link that differs only in its fragment makes an entry of its own, at the start of a stack.
    const restart = ({ state }: PopStateEvent): unknown => state ?? write(replaceState, []);
    addEventListener("popstate", restart);
    return () => removeEventListener("popstate", restart);
  });
}

function stackOf({ strip, pages }: View, last: Stack): Stack {
  return strip ? [...beneath(last), AWAY, ...pages] : pages;
}

/** The pages from which a replay or a puzzle was entered stay beneath it. */
function beneath(stack: Stack): PageRef[] {
  return pagesOf(stack.includes(AWAY) ? stack.slice(0, stack.indexOf(AWAY)) : stack);
}

function pagesOf(stack: Stack): PageRef[] {
  return stack.filter((step) => typeof step !== "string");
}
