import { startGame } from "$lib/host/start";
import type { PageLoad } from "./$types";

export const load: PageLoad = async () => ({ controller: await startGame() });
