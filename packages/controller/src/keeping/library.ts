import { needsSaving, type Game, type SeededRecord } from "../game.js";
import type { Host } from "../host.js";
import { today } from "../play/seeds.js";
import { fingerprint, slugOf } from "./names.js";
import type { SafeStorage } from "./safe-storage.js";
import { makeStored, parseStored, summarise, trustedSummary, type Summary } from "./stored-game.js";

/** A stored game, not yet replayed. */
export interface Entry extends Summary {
  readonly slot: string;
  readonly text: string;
}

const keyOf = (slot: string): string => `games/${slot}.dice`;
/** Marks a game that is gone, so that its seed still counts as played. */
const markOf = (slot: string): string => `played/${slot}`;

/**
 * The stored games, one key each. A game's slot is its seed and the number of the attempt, so nothing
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

  async load(slot: string): Promise<Game | undefined> {
    return this.#unsaved.get(slot) ?? this.#open(slot, await this.#storage.read(keyOf(slot)));
  }

  /** An attempt at a seed. It is stored only once it is rolled. */
  deal(seed: string, attempt: number): Game {
    return {
      slot: `${slugOf(seed)}-${fingerprint(seed)}-${attempt}`,
      record: { seed, date: today(this.#host), repeated: attempt > 1, rounds: [] },
    };
  }

  /** The games played on a seed, oldest first, and the next attempt. */
  async attempts(seed: string): Promise<{ played: Game[]; next: Game }> {
    const played: Game[] = [];
    for (let attempt = 1; ; attempt++) {
      const next = this.deal(seed, attempt);
      const game = await this.load(next.slot);
      if (game) played.push(game);
      else if (!(await this.#isTaken(next.slot))) return { played, next };
    }
  }

  /** Stores the game's moves. If another window has moved it on, resolves to that game instead. */
  async sync(game: Game): Promise<Game> {
    if (!needsSaving(game)) {
      const text = await this.#storage.read(keyOf(game.slot));
      return text === game.stored?.text
        ? game
        : ((await this.#open(game.slot, text)) ?? { slot: game.slot, record: game.record });
    }
    const synced = await this.#write(game);
    if (!this.#unsaved.has(synced.slot))
      for (const other of [...this.#unsaved.values()]) await this.#write(other);
    return synced;
  }

  /** The stored games that can be read, a batch at a time, so that a search can stop early. */
  async *browse(): AsyncGenerator<Entry> {
    for await (const batch of this.#storage.list("games/")) {
      for (const [key, text] of batch) {
        const slot = /^games\/(.+)\.dice$/s.exec(key)?.[1];
        const summary = slot && (trustedSummary(text) ?? (await this.#summarise(slot, text)));
        if (slot && summary) yield { ...summary, slot, text };
      }
    }
  }

  /** Every game that can be read, oldest first. */
  async list(): Promise<Entry[]> {
    const entries = new Map<string, Entry>();
    for await (const entry of this.browse()) entries.set(entry.slot, entry);
    for (const { slot, record } of this.#unsaved.values()) {
      const text = makeStored(record, this.#now());
      entries.set(slot, { ...trustedSummary(text)!, slot, text });
    }
    return [...entries.values()].sort((a, b) => a.saved - b.saved);
  }

  /** Resolves to whether the game is gone. */
  async remove(slot: string): Promise<boolean> {
    const neverStored = this.#unsaved.has(slot) && !this.#unsaved.get(slot)?.stored;
    this.#unsaved.delete(slot);
    await this.#mark(slot);
    return (await this.#storage.update(keyOf(slot), () => undefined)) || neverStored;
  }

  /** Writes only over the text that this window last saw, so a stale window never rolls a game back. */
  async #write(game: Game): Promise<Game> {
    const text = makeStored(game.record, this.#now());
    let theirs: string | undefined;
    const worked = await this.#storage.update(keyOf(game.slot), (found) => {
      theirs = found === game.stored?.text ? undefined : found;
      return theirs ?? text;
    });
    if (!worked) {
      this.#unsaved.set(game.slot, game);
      return game;
    }
    const behind = this.#unsaved.delete(game.slot);
    if (theirs === undefined) return { ...game, stored: { text, record: game.record } };

    const other = await this.#open(game.slot, theirs);
    if (other && !behind) return other;
    // What is there is unreadable, or each window has moves that the other lacks. Keep both.
    const { next } = await this.attempts(game.record.seed);
    const record: SeededRecord = other ? { ...game.record, repeated: true } : game.record;
    return this.#write({ slot: next.slot, record });
  }

  async #open(slot: string, text: string | undefined): Promise<Game | undefined> {
    if (text === undefined) return undefined;
    const stored = parseStored(text);
    if (stored.ok) return { slot, record: stored.record, stored: { text, record: stored.record } };
    if (stored.newer) {
      this.#storage.warn("newer", "A stored game is from a newer Poker Dice. Update to open it.");
    } else if (
      await this.#storage.setAside(
        keyOf(slot),
        this.#now(),
        `A stored game was damaged and has been set aside (${stored.cause}).`,
      )
    ) {
      await this.#mark(slot);
    }
    return undefined;
  }

  async #summarise(slot: string, text: string): Promise<Summary | undefined> {
    const game = await this.#open(slot, text);
    return game && summarise(game.record, Date.parse(game.record.date ?? "") || 0);
  }

  async #isTaken(slot: string): Promise<boolean> {
    const mark = await this.#storage.read(markOf(slot));
    return (mark ?? (await this.#storage.read(keyOf(slot)))) !== undefined;
  }

  async #mark(slot: string): Promise<void> {
    await this.#storage.update(markOf(slot), () => "");
  }

  #now(): number {
    return this.#host.now().getTime();
  }
}
