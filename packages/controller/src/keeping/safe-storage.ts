import type { Storage } from "../host.js";
import { causeOf } from "../words.js";

export type Notices = Readonly<Partial<Record<"not-saving" | "damaged" | "newer", string>>>;

/** The host's storage, made never to reject: play goes on, and the player is told once. */
export class SafeStorage {
  readonly #storage: Storage;
  #warned = false;

  #notices: Notices = {};

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  warn(topic: keyof Notices, notice: string): void {
    this.#notices = { ...this.#notices, [topic]: notice };
  }

  /** The warnings since this was last asked. */
  takeNotices(): Notices {
    const notices = this.#notices;
    this.#notices = {};
    return notices;
  }

  read(key: string): Promise<string | undefined> {
    return this.#attempt(() => this.#storage.read(key), undefined);
  }

  async *list(prefix: string): ReturnType<Storage["list"]> {
    try {
      yield* this.#storage.list(prefix);
    } catch (error) {
      this.#fail(error);
    }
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
      this.#fail(error);
      return fallback;
    }
  }

  #fail(error: unknown): void {
    const notice = `Your game is not being saved (${causeOf(error)}). Save As can keep a copy.`;
    if (!this.#warned) this.warn("not-saving", notice);
    this.#warned = true;
  }
}
