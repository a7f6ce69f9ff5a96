import { isStarted, needsSaving, type Game } from "../game.js";
import { browse, withoutCopies, type Entry } from "./catalogue.js";
import { keyOf } from "./names.js";
import { reconcile } from "./reconcile.js";
import { swap } from "./safe-storage.js";
import { deal, deleteSlot, gameIn, isTaken, openSlot, type Shelf } from "./slots.js";
import { makeStored, summarise } from "./stored-game.js";

/** The games, whether storage has taken them yet or not. Nothing here rejects. */
export class Library {
  readonly #shelf: Shelf;
  readonly #unsaved = new Map<string, Game>();
  #listing?: Promise<Entry[]>;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** The games with moves that storage would not take. */
  get unsaved(): Game[] {
    return [...this.#unsaved.values()];
  }

  async load(slot: string): Promise<Game | undefined> {
    const unsaved = this.#unsaved.get(slot);
    if (unsaved) return unsaved;
    const stored = await this.#shelf.storage.attempt(async (storage) =>
      openSlot(this.#shelf, slot, await storage.read(keyOf(slot))),
    );
    return stored && gameIn(slot, stored);
  }

  /** The player's games on a seed, or other people's, oldest first; and the next attempt. */
  async attempts(seed: string, guests = false): Promise<{ played: Game[]; next: Game }> {
    const { host, storage } = this.#shelf;
    const played: Game[] = [];
    for (let attempt = 1; ; attempt++) {
      const next = deal(seed, attempt, guests);
      const game = await this.load(next.slot);
      if (game) played.push(game);
      else if (!(await storage.attempt(() => isTaken(host, next.slot)))) return { played, next };
    }
  }

  /** Stores the game's moves, or keeps them to try again. Resolves to the game as it then stands. */
  async sync(game: Game): Promise<Game | "deleted"> {
    const { slot, stored } = game;
    const shown = this.#unsaved.has(slot);
    const changed = needsSaving(game);
    let atRisk = shown || changed;
    const synced = await this.#shelf.storage.attempt(async (storage) => {
      // As a rule nobody else has written, so a move tries that before it reads anything.
      const found = changed ? stored?.text : await storage.read(keyOf(slot));
      if (found === stored?.text && !changed) return game;
      atRisk = isStarted(game.record);
      return reconcile(this.#shelf, game, shown, found);
    });
    if (!synced && atRisk) this.#unsaved.set(slot, game);
    else this.#unsaved.delete(slot);
    return synced ?? game;
  }

  /** Makes a game the latest stored, with no change to it. */
  async restamp({ slot, record, stored }: Game): Promise<void> {
    const text = makeStored(record, this.#shelf.host.now().getTime());
    if (stored)
      await this.#shelf.storage.attempt((storage) => swap(storage, keyOf(slot), stored.text, text));
  }

  /** Every game that can be read, oldest first. They are read once, until `forgetListing`. */
  list(): Promise<Entry[]> {
    return (this.#listing ??= this.#readAll());
  }

  forgetListing(): void {
    this.#listing = undefined;
  }

  /** Whether any game whose slot starts so passes the test. Nothing, if they cannot be read. */
  async some(prefix: string, test: (entry: Entry) => unknown): Promise<boolean | undefined> {
    const now = this.#shelf.host.now().getTime();
    const unsaved = this.unsaved
      .filter(({ slot }) => slot.startsWith(prefix))
      .map(({ slot, record }) => ({
        ...summarise(record, now),
        slot,
        text: makeStored(record, now),
      }));
    if (unsaved.some((entry) => test(entry) === true)) return true;
    const isStale = ({ slot }: Entry): boolean => unsaved.some((entry) => entry.slot === slot);
    return this.#shelf.storage.attempt(() =>
      browse(this.#shelf, prefix, (entry) => !isStale(entry) && test(entry)),
    );
  }

  /** Deletes a game and its copies. Resolves to whether it is gone. */
  async remove({ slot, record, stored }: Game): Promise<boolean> {
    const copies = (await this.list()).find((entry) => entry.slot === slot)?.copies ?? [];
    this.forgetListing();
    const worked = await this.#shelf.storage.attempt(async () => {
      if (stored)
        for (const each of [...copies, slot]) await deleteSlot(this.#shelf.host, each, record);
      return true;
    });
    if (worked) this.#unsaved.delete(slot);
    return worked ?? false;
  }

  async #readAll(): Promise<Entry[]> {
    const entries: Entry[] = [];
    await this.some("", (entry) => void entries.push(entry));
    return withoutCopies(entries).sort((a, b) => a.saved - b.saved);
  }
}
