import { pushState, replaceState } from "$app/navigation";
import { page } from "$app/state";
import type { PageRef, View } from "@poker-dice/controller";
import { untrack } from "svelte";
import type { Send } from "./send";

/** The way from the game to where the player is: one entry of the browser's history for each step. */
export type Trail = readonly (PageRef | typeof AWAY | typeof COVER)[];

/** A replay or a puzzle, which Back leaves as it closes a page. */
const AWAY = "away";
/** An open menu or the Quit screen. It is always the last step. */
const COVER = "cover";

interface Cover {
  isUp(): boolean;
  lift(): unknown;
}

/** Keeps the open pages and the browser's history in step, whichever of them moves. */
export function followHistory(view: () => View, send: Send, cover: Cover): void {
  /** The entry that has been dealt with. */
  let entry = page.state;
  /** Who has yet to catch up. Until then, a difference is no news. */
  let behind: "browser" | "controller" | undefined;

  function write(change: typeof pushState, trail: Trail): void {
    // An empty address would drop the fragment, in which a friend's game travels.
    change(location.href, (entry = { trail }));
  }

  function leadBrowser(): void {
    if (behind) return;
    const from = entry.trail ?? [];
    const to: Trail = cover.isUp() ? [...trailOf(view(), from), COVER] : trailOf(view(), from);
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
      await leadController(state.trail ?? []);
      if (state !== entry) return;
    }
    behind = undefined;
    leadBrowser();
  }

  /** Forward reopens only pages. From any other step, the browser is led back again. */
  async function leadController(trail: Trail): Promise<void> {
    if (cover.isUp()) await cover.lift();
    while (view().strip && !trail.includes(AWAY)) await send({ type: "back" });
    const pages = view().strip ? pagesOf(trail.slice(trail.indexOf(AWAY))) : beneath(trail);
    if (JSON.stringify(pages) !== JSON.stringify(view().pages)) await send({ type: "show", pages });
  }

  $effect(() => {
    const { state } = page;
    untrack(() => arrive(state));
  });
  $effect(() => {
    void [view(), cover.isUp()];
    untrack(leadBrowser);
  });
  $effect(() => {
    // A link that differs only in its fragment makes an entry of its own, at the start of a trail.
    const restart = ({ state }: PopStateEvent): unknown => state ?? write(replaceState, []);
    addEventListener("popstate", restart);
    return () => removeEventListener("popstate", restart);
  });
}

function trailOf({ strip, pages }: View, last: Trail): Trail {
  return strip ? [...beneath(last), AWAY, ...pages] : pages;
}

/** The pages from which a replay or a puzzle was entered stay beneath it. */
function beneath(trail: Trail): PageRef[] {
  return pagesOf(trail.includes(AWAY) ? trail.slice(0, trail.indexOf(AWAY)) : trail);
}

function pagesOf(trail: Trail): PageRef[] {
  return trail.filter((step) => typeof step !== "string");
}
