import type { Controller } from "@poker-dice/controller";
import { get } from "svelte/store";

/** Long enough that the player has not just been to a chat or a file picker. */
const ABSENCE_MS = 60 * 60 * 1000;

/** An installed app is resumed for weeks and never loaded, so a resume does what a load would. */
export function watchForUpdates(controller: Controller): void {
  // An address that is not secure has none.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  let own = workers.controller;
  let left = Date.now();
  workers.addEventListener("controllerchange", () => (own ??= workers.controller));
  own?.postMessage("refill");

  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return void (left = Date.now());
    const { result, page, unsaved } = get(controller);
    const losesNothing = result && !page && !unsaved && Date.now() - left > ABSENCE_MS;
    if (workers.controller !== own && losesNothing) return location.reload();
    workers.controller?.postMessage("refill");
    // Offline it fails, and the next resume tries again.
    await (await workers.getRegistration())?.update().catch(() => undefined);
  });
}
