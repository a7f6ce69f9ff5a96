import type { ClientInit } from "@sveltejs/kit";

/** The scripts are running, so from here on the error page tells of any failure. */
export const init: ClientInit = () => document.getElementById("stalled")?.remove();
