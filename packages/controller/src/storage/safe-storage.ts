import type { Storage } from "../host.js";
import { causeOf } from "../words.js";

export type Topic = "not-saving" | "damaged" | "newer";

/** The host's storage, made never to reject: play goes on, and the player is told once. */
export class SafeStorage {
  readonly #storage: Storage;
  #warned = false;

  constructor(
    storage: Storage,
    readonly warn: (topic: Topic, notice: string) => void,
  ) {
    this.#storage = storage;
  }

  read(key: string): Promise<string | undefined> {
    return this.#attempt(() => this.#storage.read(key), undefined);
  }

  list(folder: string): Promise<[string, string][]> {
    return this.#attempt(() => this.#storage.list(folder), []);
  }

  /** Resolves to whether it worked. */
  update(key: string, change: Parameters<Storage["update"]>[1]): Promise<boolean> {
    return this.#attempt(() => this.#storage.update(key, change).then(() => true), false);
  }

  /** Keeps something unreadable under `damaged/`, out of harm's way. Resolves to whether it moved. */
  async setAside(key: string, stamp: number, notice: string): Promise<boolean> {
    const to = `damaged/${stamp}-${key.slice(key.lastIndexOf("/") + 1)}`;
    const moved = await this.#attempt(() => this.#storage.move(key, to).then(() => true), false);
    if (moved) this.warn("damaged", notice);
    return moved;
  }

  async #attempt<T>(action: () => Promise<T>, fallback: T): Promise<T> {
    try {
      return await action();
    } catch (error) {
      if (!this.#warned)
        this.warn(
          "not-saving",
          `Your game is not being saved (${causeOf(error)}). Save As can keep a copy.`,
        );
      this.#warned = true;
      return fallback;
    }
  }
}
