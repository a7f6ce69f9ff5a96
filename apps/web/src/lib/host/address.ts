import { replaceState } from "$app/navigation";
import { page } from "$app/state";
import { parseLink, type Controller, type Start, type View } from "@poker-dice/controller";
import { readItem, writeItem } from "./web-storage";

/** Holds the address that this tab loaded last. */
const LOADED = "poker-dice address";

/** The game that the address asks for. */
export function linkedStart(): Start {
  const reloaded = readItem("sessionStorage", LOADED) === location.href;
  writeItem("sessionStorage", LOADED, location.href);
  return { ...parseLink(location.href), reloaded };
}

/** Follows a link that is opened in this tab, and clears it once another game is on the table. */
export function watchAddress(controller: Controller): void {
  let view: View;
  /** The link's game, once it is on the table. A link that was refused has none. */
  let linked: string | undefined;
  let isLeft = false;

  const arrive = (): string => (linked = view.refused ? "" : view.gameId);
  /** Otherwise a reload would go back to the link's game. */
  function clear(): void {
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- It is this very page.
    if (isLeft && (location.search || location.hash)) replaceState(location.pathname, page.state);
  }

  controller.subscribe((next) => {
    view = next;
    // A late view may come before Kit is ready, and never brings another game.
    if (linked === undefined || view.late !== undefined || view.activity !== "play") return;
    isLeft ||= view.gameId !== linked;
    clear();
  });
  arrive();

  window.addEventListener("popstate", async ({ state }) => {
    // Back and Forward reach entries that still have the link. Kit must see to them first.
    if (state !== null || !location.hash) return void setTimeout(clear);
    // Only a change of fragment makes an entry that Kit has not marked.
    [linked, isLeft] = [undefined, false];
    await controller.send({ type: "follow-link", start: linkedStart() });
    arrive();
  });
}
