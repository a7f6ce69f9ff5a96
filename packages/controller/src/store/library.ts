import { isStarted, needsSaving, type Game } from "../base/game.js";
import { browse, withoutCopies, type Entry } from "./listing.js";
import { keyOf } from "./names.js";
import { reconcile } from "./reconcile.js";
import { SafeStorage } from "./safe-storage.js";
import { attemptAt, deleteSlot, gameIn, isTaken, readSlot } from "./slots.js";
import type { StorageHost } from "./storage.js";
import { makeStored, summarise } from "./stored-game.js";

/** What a command may do with the games: read them. */
export type Games = Pick<Library, "unsaved" | "load" | "attempts" | "list" | "some">;

/** The games, whether storage has taken them yet or not. Nothing here rejects. */
export class Library {
  readonly storage: SafeStorage;
  /** Rises whenever storage may hold what this window has not read. */
  revision = 0;
  readonly #unsaved = new Map<string, Game>();
  #listing?: Promise<Entry[]>;

  constructor(host: StorageHost) {
    this.storage = new SafeStorage(host);
  }

  /** The games with moves that storage would not take. */
  get unsaved(): Game[] {
    return [...this.#unsaved.values()];
  }

  async load(slot: string): Promise<Game | undefined> {
    const unsaved = this.#unsaved.get(slot);
    if (unsaved) return unsaved;
    const stored = await this.storage.attempt(async (storage) =>
      readSlot(this.storage, slot, await storage.read(keyOf(slot))),
    );
    return stored && gameIn(slot, stored);
  }

  /** The player's games on a seed, or other people's, oldest first; and the next attempt. */
  async attempts(seed: string, guests = false): Promise<{ played: Game[]; next: Game }> {
    const { storage } = this;
    const played: Game[] = [];
    for (let attempt = 1; ; attempt++) {
      const next = attemptAt(seed, attempt, guests);
      const game = await this.load(next.slot);
      if (game) played.push(game);
      else if (!(await storage.attempt(() => isTaken(storage.host, next.slot))))
        return { played, next };
    }
  }

  /** Stores the game's moves, or keeps them to try again. Resolves to the game as it then stands. */
  async sync(game: Game): Promise<Game | "deleted"> {
    const { slot, stored } = game;
    const shown = this.#unsaved.has(slot);
    const changed = needsSaving(game);
    let atRisk = shown || changed;
    const synced = await this.storage.attempt(async (storage) => {
      // As a rule nobody else has written, so a move tries that before it reads anything.
      const found = changed ? stored?.text : await storage.read(keyOf(slot));
      if (found === stored?.text && !changed) return game;
      atRisk = isStarted(game.record);
      return reconcile(this.storage, game, shown, found);
    });
    if (!synced && atRisk) this.#unsaved.set(slot, game);
    else this.#unsaved.delete(slot);
    if (synced !== game) this.#listing = undefined;
    return synced ?? game;
  }

  /** Every game that can be read, oldest first. They are read once for each revision. */
  list(): Promise<Entry[]> {
    return (this.#listing ??= this.#readAll());
  }

  /** Lets go of all that was read. */
  revise(): void {
    this.revision++;
    this.#listing = undefined;
  }

  /** Whether any game whose slot starts so passes the test. Nothing, if they cannot be read. */
  async some(prefix: string, test: (entry: Entry) => unknown): Promise<boolean | undefined> {
    const now = this.storage.host.now().getTime();
    const unsaved = this.unsaved
      .filter(({ slot }) => slot.startsWith(prefix))
      .map(({ slot, record }) => ({
        ...summarise(record, now),
        slot,
        text: makeStored(record, now),
      }));
    if (unsaved.some((entry) => test(entry) === true)) return true;
    const isStale = ({ slot }: Entry): boolean => unsaved.some((entry) => entry.slot === slot);
    return this.storage.attempt(() =>
      browse(this.storage, prefix, (entry) => !isStale(entry) && test(entry)),
    );
  }

  /** Deletes a game and its copies. Resolves to whether it is gone. */
  async remove({ slot, record, stored }: Game): Promise<boolean> {
    const copies = (await this.list()).find((entry) => entry.slot === slot)?.copies ?? [];
    const worked = await this.storage.attempt(async () => {
      if (stored)
        for (const each of [...copies, slot]) await deleteSlot(this.storage.host, each, record);
      return true;
    });
    if (worked) this.#unsaved.delete(slot);
    this.revise();
    return worked ?? false;
  }

  async #readAll(): Promise<Entry[]> {
    const entries: Entry[] = [];
    await this.some("", (entry) => void entries.push(entry));
    return withoutCopies(entries).sort((a, b) => a.saved - b.saved);
  }
}
