import { needsSaving, type Game, type SeededRecord } from "../game.js";
import type { Host } from "../host.js";
import { fingerprint, slugOf, today } from "../seeds.js";
import type { SafeStorage } from "./safe-storage.js";
import { makeStored, parseStored, summarise, trustedSummary, type Summary } from "./stored-game.js";

/** A stored game, not yet replayed. */
export interface Entry extends Summary {
  readonly id: string;
  readonly text: string;
}

const keyOf = (id: string): string => `games/${id}.dice`;
/** Marks a game that is gone, so that its seed still counts as played. */
const markOf = (id: string): string => `played/${id}`;

/**
 * The stored games, one key each. A game's id is its seed and the number of the attempt, so nothing
 * but `list` needs to look at other games, and two windows on one seed meet at one key.
 */
export class Library {
  readonly #host: Host;
  readonly #storage: SafeStorage;
  /** Games that storage would not take. They are offered again whenever it takes another. */
  readonly #unsaved = new Map<string, Game>();

  constructor(host: Host, storage: SafeStorage) {
    this.#host = host;
    this.#storage = storage;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  async load(id: string): Promise<Game | undefined> {
    return this.#unsaved.get(id) ?? this.#open(id, await this.#storage.read(keyOf(id)));
  }

  /** An attempt at a seed. It is stored only once it is rolled. */
  deal(seed: string, attempt: number): Game {
    return {
      id: `${slugOf(seed)}-${fingerprint(seed)}-${attempt}`,
      record: { seed, date: today(this.#host), repeated: attempt > 1, rounds: [] },
    };
  }

  /** The games played on a seed, oldest first, and the next attempt. */
  async attempts(seed: string): Promise<{ played: Game[]; next: Game }> {
    const played: Game[] = [];
    for (let attempt = 1; ; attempt++) {
      const next = this.deal(seed, attempt);
      const game = await this.load(next.id);
      if (game) played.push(game);
      else if (!(await this.#isTaken(next.id))) return { played, next };
    }
  }

  /** Stores the game's moves. If another window has moved it on, resolves to that game instead. */
  async sync(game: Game): Promise<Game> {
    if (!needsSaving(game)) {
      const text = await this.#storage.read(keyOf(game.id));
      return text === game.stored?.text
        ? game
        : ((await this.#open(game.id, text)) ?? { id: game.id, record: game.record });
    }
    const synced = await this.#write(game);
    if (!this.#unsaved.has(synced.id))
      for (const other of [...this.#unsaved.values()]) await this.#write(other);
    return synced;
  }

  /** Every game that can be read, oldest first. */
  async list(): Promise<Entry[]> {
    const entries = new Map<string, Entry>();
    for (const [key, text] of await this.#storage.list("games")) {
      const id = /^games\/(.+)\.dice$/s.exec(key)?.[1];
      const summary = id && (trustedSummary(text) ?? (await this.#summarise(id, text)));
      if (id && summary) entries.set(id, { ...summary, id, text });
    }
    for (const { id, record } of this.#unsaved.values()) {
      const text = makeStored(record, this.#now());
      entries.set(id, { ...trustedSummary(text)!, id, text });
    }
    return [...entries.values()].sort((a, b) => a.saved - b.saved);
  }

  /** Resolves to whether the game is gone. */
  async remove(id: string): Promise<boolean> {
    const neverStored = this.#unsaved.has(id) && !this.#unsaved.get(id)?.stored;
    this.#unsaved.delete(id);
    await this.#mark(id);
    return (await this.#storage.update(keyOf(id), () => undefined)) || neverStored;
  }

  /** Writes only over the text that this window last saw, so a stale window never rolls a game back. */
  async #write(game: Game): Promise<Game> {
    const text = makeStored(game.record, this.#now());
    let theirs: string | undefined;
    const worked = await this.#storage.update(keyOf(game.id), (found) => {
      theirs = found === game.stored?.text ? undefined : found;
      return theirs ?? text;
    });
    if (!worked) {
      this.#unsaved.set(game.id, game);
      return game;
    }
    const behind = this.#unsaved.delete(game.id);
    if (theirs === undefined) return { ...game, stored: { text, record: game.record } };

    const other = await this.#open(game.id, theirs);
    if (other && !behind) return other;
    // What is there is unreadable, or each window has moves that the other lacks. Keep both.
    const { next } = await this.attempts(game.record.seed);
    const record: SeededRecord = other ? { ...game.record, repeated: true } : game.record;
    return this.#write({ id: next.id, record });
  }

  async #open(id: string, text: string | undefined): Promise<Game | undefined> {
    if (text === undefined) return undefined;
    const stored = parseStored(text);
    if (stored.ok) return { id, record: stored.record, stored: { text, record: stored.record } };
    if (stored.newer) {
      this.#storage.warn("newer", "A stored game is from a newer Poker Dice. Update to open it.");
    } else if (
      await this.#storage.setAside(
        keyOf(id),
        this.#now(),
        `A stored game was damaged and has been set aside (${stored.cause}).`,
      )
    ) {
      await this.#mark(id);
    }
    return undefined;
  }

  async #summarise(id: string, text: string): Promise<Summary | undefined> {
    const game = await this.#open(id, text);
    return game && summarise(game.record, Date.parse(game.record.date ?? "") || 0);
  }

  async #isTaken(id: string): Promise<boolean> {
    return (
      ((await this.#storage.read(markOf(id))) ?? (await this.#storage.read(keyOf(id)))) !==
      undefined
    );
  }

  async #mark(id: string): Promise<void> {
    await this.#storage.update(markOf(id), () => "");
  }

  #now(): number {
    return this.#host.now().getTime();
  }
}
