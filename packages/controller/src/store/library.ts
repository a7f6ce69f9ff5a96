import { isFinished, isStarted, needsSaving, type Game, type SeededRecord } from "../base/game.js";
import type { Item } from "./backup-format.js";
import { scan, entriesIn, type Entry } from "./listing.js";
import { familyOf, keyOf } from "./keys.js";
import { reconcile } from "./reconcile.js";
import { SafeStorage } from "./safe-storage.js";
import {
  attemptAt,
  deleteSlot,
  gameIn,
  isTaken,
  readFamily,
  readSlot,
  wasDeleted,
} from "./slots.js";
import { isStray, rankedAmong, dedupe, survivorsAmong } from "./dedupe.js";
import type { StorageHost } from "./storage.js";
import { isOn, makeStored } from "./stored-game.js";
import { clampTime } from "./time.js";

/** What a command may do with the games: read them. */
export type Games = Pick<
  Library,
  "unsaved" | "load" | "attempts" | "withRank" | "isMine" | "list" | "some"
>;

/** The games, whether storage has taken them yet or not. Nothing here rejects. */
export class Library {
  readonly storage: SafeStorage;
  /** Rises whenever storage may hold what this window has not read. */
  revision = 0;
  readonly #unsaved = new Map<string, Game>();
  #listing?: Promise<Entry[]>;
  #masked?: Game;
  /** The games that only a listing can find, as the last one found them. */
  #strays: readonly Entry[] = [];

  constructor(host: StorageHost) {
    this.storage = new SafeStorage(host);
  }

  /** The games with moves that storage would not take. */
  get unsaved(): Game[] {
    return [...this.#unsaved.values()];
  }

  async load(slot: string): Promise<Game | undefined> {
    const game = await this.#read(slot);
    return game && this.withRank(game);
  }

  /** The player's games on a seed, or other people's, oldest first; and the next attempt. */
  async attempts(seed: string, guests = false): Promise<{ played: Game[]; next: Game }> {
    const { storage } = this;
    const found: Game[] = [];
    for (let attempt = 1; ; attempt++) {
      const next = attemptAt(seed, attempt, guests);
      const game = await this.#read(next.slot);
      if (game) found.push(game);
      else if (!(await storage.attempt(() => isTaken(storage.host, next.slot))))
        return {
          played: guests
            ? found.filter(({ record }) => isStarted(record))
            : survivorsAmong(found, this.#onSeed(seed, [], found)),
          next,
        };
    }
  }

  /** The game, `outranked` if another was finished first. If the others cannot be read, it stays as it is. */
  async withRank(game: Game): Promise<Game> {
    const { seed, guest, repeated } = game.record;
    if (guest || repeated || !isStarted(game.record)) return game;
    const stored = await readFamily(this.storage.host.storage, familyOf(seed)).catch(
      () => undefined,
    );
    return stored ? rankedAmong(game, this.#onSeed(seed, stored, [game])) : game;
  }

  /** Whether the record's id is that of one of the player's games, even one since deleted. */
  async isMine(record: SeededRecord): Promise<boolean> {
    if (record.id === undefined) return false;
    const { next } = await this.attempts(record.seed);
    for (let attempt = 1; ; attempt++) {
      const { slot } = attemptAt(record.seed, attempt);
      if (slot === next.slot) return false;
      if ((await this.#read(slot))?.record.id === record.id) return true;
      if (await wasDeleted(this.storage, { slot, record })) return true;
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
      atRisk = changed || isStarted(game.record);
      return reconcile(this.storage, game, shown, found);
    });
    if (!synced && atRisk) this.#unsaved.set(slot, game);
    else this.#unsaved.delete(slot);
    if (synced !== game) this.#listing = undefined;
    if (!synced || synced === "deleted") return synced ?? game;
    // A move in mid-game cannot change which game ranks, so it does not wait to ask.
    const isMidGame =
      changed && stored && synced.record === game.record && !isFinished(game.record);
    return isMidGame ? synced : this.withRank(synced);
  }

  /**
   * Every game whose slot starts so, each once, oldest first. With no prefix, they are read once for
   * each revision.
   */
  list(prefix = ""): Promise<Entry[]> {
    return prefix ? this.#readAll(prefix) : (this.#listing ??= this.#readAll(prefix));
  }

  /** Has listings show this game in place of the stored one, whose last move the player has not seen. */
  showAs(game: Game | undefined): void {
    if (game?.record !== this.#masked?.record) this.#listing = undefined;
    this.#masked = game;
  }

  /** Lets go of all that was read. */
  revise(): void {
    this.revision++;
    this.#listing = undefined;
  }

  /**
   * Whether any game whose slot starts so passes the test. Nothing, if they cannot be read. It sees
   * each game alone, so unlike `list` it shows copies, and `ranked` takes no account of a rival.
   */
  async some(prefix: string, test: (entry: Entry) => unknown): Promise<boolean | undefined> {
    const held = new Map(this.#itemsOf([...this.unsaved, ...(this.#masked ? [this.#masked] : [])]));
    const unsaved = entriesIn(held).filter(({ slot }) => slot.startsWith(prefix));
    for (const entry of unsaved) if ((await test(entry)) === true) return true;
    const isStale = ({ slot }: Entry): boolean => unsaved.some((entry) => entry.slot === slot);
    return this.storage.attempt(() =>
      scan(this.storage, prefix, (entry) => !isStale(entry) && test(entry)),
    );
  }

  /** Deletes a game, and the copies that it replaces. Resolves to whether it is gone. */
  async remove({ slot, record, stored }: Game): Promise<boolean> {
    const copies = (await this.list()).find((entry) => entry.slot === slot)?.copies ?? [];
    const worked = await this.storage.attempt(async () => {
      if (stored)
        for (const each of [...copies, slot]) await deleteSlot(this.storage.host, each, record);
      return true;
    });
    if (worked) this.#unsaved.delete(slot);
    this.#strays = this.#strays.filter((stray) => ![slot, ...copies].includes(stray.slot));
    this.revise();
    return worked ?? false;
  }

  async #read(slot: string): Promise<Game | undefined> {
    const unsaved = this.#unsaved.get(slot);
    if (unsaved) return unsaved;
    const stored = await this.storage.attempt(async (storage) =>
      readSlot(this.storage, slot, await storage.read(keyOf(slot))),
    );
    return stored && gameIn(slot, stored);
  }

  async #readAll(prefix: string): Promise<Entry[]> {
    const entries: Entry[] = [];
    await this.some(prefix, (entry) => void entries.push(entry));
    if (!prefix) this.#strays = entries.filter(isStray);
    const now = this.storage.host.now().getTime();
    return dedupe(entries).sort((a, b) => clampTime(a.saved, now) - clampTime(b.saved, now));
  }

  /** Every game on a seed that is known without a listing, once. */
  #onSeed(seed: string, stored: Iterable<Item>, games: readonly Game[]): Entry[] {
    const strays = this.#strays
      .filter(isOn(seed))
      .map(({ slot, text }): Item => [keyOf(slot), text]);
    const held = [...this.unsaved.filter(({ record }) => record.seed === seed), ...games];
    return dedupe(entriesIn(new Map([...strays, ...stored, ...this.#itemsOf(held)])));
  }

  #itemsOf(games: readonly Game[]): Item[] {
    return games.map((game) => [
      keyOf(game.slot),
      game.stored && !needsSaving(game)
        ? game.stored.text
        : makeStored(game.record, this.storage.host.now().getTime()),
    ]);
  }
}
