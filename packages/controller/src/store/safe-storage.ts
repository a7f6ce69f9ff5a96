import { causeOf } from "../base/words.js";
import { tombstoneKey, slotIn } from "./keys.js";
import type { Storage, StorageHost } from "./storage.js";

/** Warnings about what storage holds, by topic. */
export type Notices = Readonly<Partial<Record<"damaged" | "newer" | "other-rules", string>>>;

/** The host's storage, made never to reject: play goes on, and the player is told. */
export class SafeStorage {
  /** Why storage last failed, until the shell clears it for the next command. */
  failure?: string;
  readonly host: StorageHost;
  /** Notes that storage would not take. */
  readonly #waiting = new Map<string, string>();
  /** What reading has found damaged, by key. */
  readonly #damaged = new Map<string, { readonly text: string; readonly notice: string }>();
  #notices: Notices = {};

  constructor(host: StorageHost) {
    this.host = host;
  }

  get waiting(): ReadonlyMap<string, string> {
    return this.#waiting;
  }

  /** Runs steps that must stop at the first failure. Resolves to nothing if there is one. */
  async attempt<T>(steps: (storage: Storage) => Promise<T>): Promise<T | undefined> {
    try {
      return await steps(this.host.storage);
    } catch (error) {
      this.failure = causeOf(error);
      return undefined;
    }
  }

  async read(key: string): Promise<string | undefined> {
    return this.#waiting.get(key) ?? this.attempt((storage) => storage.read(key));
  }

  /** Every key that starts so, with its text. */
  async readAll(prefix: string): Promise<Map<string, string>> {
    const texts =
      (await this.attempt((storage) => collect(storage, prefix))) ?? new Map<string, string>();
    for (const [key, text] of this.#waiting) if (key.startsWith(prefix)) texts.set(key, text);
    return texts;
  }

  /** Has a note stored by the next `flush` that works. */
  note(key: string, text: string): void {
    this.#waiting.set(key, text);
  }

  async flush(): Promise<void> {
    for (const [key, text] of [...this.#waiting])
      await this.attempt(async (storage) => {
        await storage.update(key, () => text);
        this.#waiting.delete(key);
      });
  }

  /** Reading stores nothing, so it only reports a damaged text, for `quarantine`. */
  reportDamage(key: string, text: string, notice: string): void {
    this.#damaged.set(key, { text, notice });
  }

  /** Moves a text that was reported to `damaged/`, out of harm's way. Rejects if it cannot. */
  async quarantine(key: string): Promise<void> {
    const { storage } = this.host;
    const damage = this.#damaged.get(key);
    this.#damaged.delete(key);
    // Another window may have written there since.
    if (!damage || (await storage.read(key)) !== damage.text) return;
    const slot = slotIn(key);
    // Its seed still counts as played.
    if (slot !== undefined) await storage.update(tombstoneKey(slot), (tombstone = "") => tombstone);
    await storage.move(
      key,
      `damaged/${this.host.now().getTime()}-${key.slice(key.lastIndexOf("/") + 1)}`,
    );
    this.warn("damaged", damage.notice);
  }

  async quarantineAll(): Promise<void> {
    for (const key of [...this.#damaged.keys()]) await this.attempt(() => this.quarantine(key));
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
}

export async function collect(
  storage: Storage,
  prefix: string,
  progress?: (read: number) => void,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for await (const batch of storage.list(prefix)) {
    if (texts.size > 0) progress?.(texts.size);
    for (const [key, text] of batch) texts.set(key, text);
  }
  return texts;
}

/** Writes `text` only over `expected`. Resolves to what was there, which tells whether it did. */
export async function swap(
  storage: Pick<Storage, "update">,
  key: string,
  expected: string | undefined,
  text: string,
): Promise<string | undefined> {
  let found: string | undefined;
  await storage.update(key, (now) => ((found = now) === expected ? text : now));
  return found;
}
