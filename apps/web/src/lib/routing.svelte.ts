import { pushState, replaceState } from "$app/navigation";
import { page } from "$app/state";
import type { PageRef, View } from "@poker-dice/controller";
import { untrack } from "svelte";
import type { Send } from "./send";

/** The way from the game to where the player is: one entry of the browser's history for each step. */
export type Trail = readonly (PageRef | typeof AWAY)[];

/** A replay or a puzzle, which Back leaves as it closes a page. */
const AWAY = "away";

/** Keeps the open pages and the browser's history in step, whichever of them moves. */
export function followHistory(view: () => View, send: Send): void {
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
    const to = trailOf(view(), from);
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

  async function leadController(trail: Trail): Promise<void> {
    while (view().strip && !trail.includes(AWAY)) await send({ type: "back" });
    const pages = trail.slice(trail.indexOf(AWAY) + 1) as PageRef[];
    if (JSON.stringify(pages) !== JSON.stringify(view().pages)) await send({ type: "show", pages });
  }

  $effect(() => {
    const { state } = page;
    untrack(() => arrive(state));
  });
  $effect(() => {
    if (view()) untrack(leadBrowser);
  });
  $effect(() => {
    // A link that differs only in its fragment makes an entry of its own, at the start of a trail.
    const restart = ({ state }: PopStateEvent): unknown => state ?? write(replaceState, []);
    addEventListener("popstate", restart);
    return () => removeEventListener("popstate", restart);
  });
}

/** The pages from which a replay or a puzzle was entered stay beneath it. */
function trailOf({ strip, pages }: View, last: Trail): Trail {
  if (!strip) return pages;
  const beneath = last.includes(AWAY) ? last.slice(0, last.indexOf(AWAY)) : last;
  return [...beneath, AWAY, ...pages];
}
