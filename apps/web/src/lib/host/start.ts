import solutionUrl from "@poker-dice/coach/table.bin?url";
import { startController, type Command, type Controller, type Host } from "@poker-dice/controller";
import { writable } from "svelte/store";
import { linkInAddress, watchAddress } from "./address-bar";
import { keepAwake } from "./wake-lock";
import { Database } from "./database";
import { download, pickFile } from "./files";
import { storeJournalEntry } from "./journal";
import { requestPersistence } from "./persistence";
import { watchForUpdates } from "./updates";
import { share, shareWays } from "./share";
import { browserStorage } from "./storage";
import { windowStorage } from "./web-storage";

/** The progress of a long command. The next view ends it. */
export const progress = writable<{ text: string; share: number } | undefined>();

export async function startGame(): Promise<Controller> {
  const host = makeHost(await openDatabase(), (command) => void controller.send(command));
  await storeJournalEntry(host.storage);
  const controller: Controller = await startController(host, linkInAddress() ?? { kind: "visit" });

  const guard = (event: Event): void => event.preventDefault();
  controller.subscribe(({ unsaved, closed }) => {
    progress.set(undefined);
    // Only while it is needed, since a listener can keep the page out of the browser's cache.
    if (unsaved && !closed) addEventListener("beforeunload", guard);
    else removeEventListener("beforeunload", guard);
  });
  keepAwake(controller);
  requestPersistence(controller);
  watchForUpdates(controller);

  // A hidden page may be on its way into the back/forward cache, where it must not be reading.
  const refresh = (isVisit: boolean): unknown => document.hidden || controller.refresh(isVisit);
  addEventListener("focus", () => refresh(false));
  document.addEventListener("visibilitychange", () => refresh(true));
  setInterval(() => refresh(false), 60_000);
  return watchAddress(controller);
}

/** Nothing can be played before the game has started, so a long wait explains itself. */
async function openDatabase(): Promise<Database> {
  const line = Object.assign(document.createElement("p"), {
    role: "status",
    textContent: "Waiting for the browser to open your games…",
    className: "stalled",
  });
  const timer = setTimeout(() => document.body.append(line), 1000);
  const database = new Database();
  await database.open();
  clearTimeout(timer);
  line.remove();
  return database;
}

function makeHost(database: Database, send: (command: Command) => void): Host {
  return {
    terminal: false,
    storage: browserStorage(database),
    windowStorage,
    address: location.origin + location.pathname,
    now: () => new Date(),
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    async loadSolution() {
      const response = await fetch(solutionUrl);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    },
    askToOpen: (request) => pickFile(request, send),
    askToSave(file) {
      download(file);
      send({ type: "downloaded", name: file.name });
    },
    shareWays: shareWays(),
    askToShare: (text, way) => void share(text, way).then((command) => command && send(command)),
    showProgress: (text, share) => progress.set({ text, share }),
  };
}
