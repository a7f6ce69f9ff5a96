import tableUrl from "@poker-dice/coach/table.bin?url";
import { startController, type Command, type Controller, type Host } from "@poker-dice/controller";
import { writable } from "svelte/store";
import { download, pickFile } from "./files";
import { noteIn } from "./note";
import { browserStorage } from "./storage";

/** Long work inside a command. The next view ends it. */
export const progress = writable<{ text: string; share: number } | undefined>();

export async function startGame(): Promise<Controller> {
  const seed = new URL(location.href).searchParams.get("seed") ?? undefined;
  const controller: Controller = await startController(
    makeHost((command) => void controller.send(command)),
    { seed },
  );

  let linked: string | undefined;
  let persisting = false;
  controller.subscribe((view) => {
    // Once another game is on the table, a reload must not go back to the link's.
    linked ??= view.refused ? "" : view.seed;
    if (view.seed !== linked && location.search)
      history.replaceState(history.state, "", location.pathname);
    // With a finished game to lose, ask the browser not to evict our storage.
    if (view.result && !persisting) navigator.storage?.persist?.().catch(() => undefined);
    persisting ||= Boolean(view.result);
  });
  return controller;
}

/** A link that deals a friend the same dice. */
export function linkTo(seed: string): string {
  return `${location.origin}${location.pathname}?${new URLSearchParams({ seed })}`;
}

function makeHost(send: (command: Command) => void): Host {
  return {
    terminal: false,
    storage: browserStorage(),
    windowNote: noteIn("sessionStorage"),
    now: () => new Date(),
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    async loadTable() {
      const response = await fetch(tableUrl);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    },
    askToOpen: (request) => pickFile(request, send),
    askToSave(file) {
      download(file);
      send({ type: "downloaded", name: file.name });
    },
  };
}
