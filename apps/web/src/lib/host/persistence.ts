import type { Controller } from "@poker-dice/controller";

const WHY =
  "Firefox will ask to store data: allow it, and it never erases your games to make room.";
const READING_MS = 2500;

/** With a finished game to lose, asks the browser not to evict our storage. */
export function requestPersistence(controller: Controller): void {
  let asked = false;
  controller.subscribe(({ result }) => {
    if (asked || !result || !isSecureContext) return;
    asked = true;
    ask(controller).catch(() => undefined);
  });
}

async function ask(controller: Controller): Promise<void> {
  // The other browsers decide without a prompt.
  if (navigator.userAgent.includes("Firefox/")) {
    const { state } = await navigator.permissions.query({ name: "persistent-storage" });
    if (state !== "prompt") return;
    await controller.settled();
    await controller.send({ type: "tell", text: WHY });
    await new Promise((resolve) => setTimeout(resolve, READING_MS));
  }
  await navigator.storage.persist();
}
