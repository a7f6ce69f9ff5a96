import { replaceState } from "$app/navigation";
import { page } from "$app/state";
import { parseLinks, type Controller, type Linked, type View } from "@poker-dice/controller";
import { readItem, writeItem } from "./web-storage";

/** Holds the address that this tab loaded last, for as long as that stays in the address bar. */
const LOADED = "poker-dice address";

/** The link in the address, if it has one. */
export function linkInAddress(): Linked | undefined {
  const reloaded = readItem("sessionStorage", LOADED) === location.href;
  writeItem("sessionStorage", LOADED, location.href);
  const linked = parseLinks(location.href);
  return linked?.links.length ? { ...linked, reloaded } : undefined;
}

/**
 * Follows a link that is opened in this tab, and clears it once another game is on the table or a
 * friend is removed. Gives the controller to send commands to.
 */
export function watchAddress(controller: Controller): Controller {
  let view: View;
  /** The link's game, once it is on the table. A link that was refused has none. */
  let linked: string | undefined;
  let isLeft = false;

  const arrive = (): string => (linked = view.refused ? "" : view.gameId);
  /** Otherwise a reload would go back to the link's game, and opening it again would seem a reload. */
  function clear(): void {
    if (!isLeft || !(location.search || location.hash)) return;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- It is this very page.
    replaceState(location.pathname, page.state);
    writeItem("sessionStorage", LOADED, undefined);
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
    // Only a link to this very page makes an entry that has no state from Kit.
    const start = linkInAddress();
    if (!start) return;
    [linked, isLeft] = [undefined, false];
    await controller.send({ type: "follow-link", start: { ...start, reloaded: false } });
    arrive();
  });

  return {
    ...controller,
    send(command) {
      isLeft ||= command.type === "remove-friend";
      return controller.send(command);
    },
  };
}
