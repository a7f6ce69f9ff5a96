import { browser } from "$app/environment";
import { startGame } from "$lib/host/start";
import type { PageLoad } from "./$types";

export const load: PageLoad = async () =>
  browser
    ? { controller: await startGame() }
    : { view: await (await import("$lib/host/empty-table")).emptyTable() };
