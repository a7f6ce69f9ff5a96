import { replaceState } from "$app/navigation";
import { page } from "$app/state";
import type { Controller, Start } from "@poker-dice/controller";

/** The game that the address asks for. */
export function linkedStart(): Start {
  const query = new URLSearchParams(location.search);
  return {
    seed: query.get("seed") ?? undefined,
    daily: query.has("daily"),
  };
}

/** Follows a link that is opened in this tab, and clears it once another game is on the table. */
export function watchAddress(controller: Controller): void {
  /** The link's game, once it has been shown. A link that was refused has none. */
  let linked: string | undefined;
  let isLeft = false;

  function clear(): void {
    // Otherwise a reload would go back to the link's game.
    // eslint-disable-next-line svelte/no-navigation-without-resolve
    if (isLeft && (location.search || location.hash)) replaceState(location.pathname, page.state);
  }

  controller.subscribe(({ gameId, refused }) => {
    if (linked === undefined) linked = refused ? "" : gameId;
    else isLeft ||= gameId !== linked;
    clear();
  });
  // Back and Forward reach entries that still have the link. Kit must see to them first.
  addEventListener("popstate", () => setTimeout(clear));
}
