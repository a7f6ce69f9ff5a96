import { mergeLate, type Storage } from "@poker-dice/controller";
import { promisifyRequest as done } from "idb-keyval";
import type { Database } from "./database";
import { writePending, readPending, pendingKeys, type PendingWrite } from "./pending-writes";

const BATCH = 500;
/** Enough for the games in play, and what is read around them. */
const CACHE_SIZE = 100;

/**
 * Storage in IndexedDB, whose transactions keep two tabs from splitting each other's writes.
 * While it fails, writes wait in Web Storage. Only what neither will take is refused.
 */
export function browserStorage(database: Database): Storage {
  /** The texts last seen in IndexedDB, to go on from when it is cut off. */
  const cache = new Map<string, string | undefined>();
  let draining: Promise<void> | undefined;

  function remember(key: string, text: string | undefined): string | undefined {
    cache.delete(key);
    cache.set(key, text);
    if (cache.size > CACHE_SIZE) cache.delete(cache.keys().next().value!);
    return text;
  }

  /** Moves whatever is pending into IndexedDB, if it will take it. The controller decides where each goes. */
  async function drain(): Promise<void> {
    if (pendingKeys().length === 0) return;
    const taken = new Map<string, PendingWrite>();
    await database.write(async (texts) => {
      for (const key of pendingKeys()) {
        const pending = readPending(key);
        if (!pending) continue;
        await mergeLate(within(texts), [key, pending.text], pending.over, Date.now());
        taken.set(key, pending);
      }
    });
    for (const [key, { text }] of taken) {
      // A tab that is still cut off may have gone on from it.
      const now = readPending(key)?.text ?? text;
      writePending(key, now === text ? undefined : { text: now, over: text });
      remember(key, text);
    }
  }

  function drained(): Promise<void> {
    return (draining ??= drain().finally(() => (draining = undefined)));
  }

  async function read(key: string): Promise<string | undefined> {
    await drained().catch(() => undefined);
    try {
      return remember(
        key,
        readPending(key)?.text ?? (await database.read((texts) => textAt(texts, key))),
      );
    } catch (error) {
      if (cache.has(key)) return cache.get(key);
      throw error;
    }
  }

  return {
    read,
    async *list(prefix) {
      await drained().catch(() => undefined);
      const pending = new Map(
        pendingKeys().flatMap((key) => {
          const text = key.startsWith(prefix) ? readPending(key)?.text : undefined;
          return text === undefined ? [] : [[key, text] as const];
        }),
      );
      if (pending.size > 0) yield [...pending];
      for (let after: string | undefined; ;) {
        const range = IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
        const [keys, values] = await database.read((texts) =>
          Promise.all([done(texts.getAllKeys(range, BATCH)), done(texts.getAll(range, BATCH))]),
        );
        yield keys
          .map((key, index) => [String(key), String(values[index])] as const)
          .filter(([key]) => !pending.has(key));
        if (keys.length < BATCH) return;
        after = String(keys.at(-1));
      }
    },
    async update(key, change) {
      try {
        let after: string | undefined;
        await drained();
        await database.writeAt(key, (texts) =>
          within(texts).update(key, (before) => (after = change(remember(key, before)))),
        );
        remember(key, after);
      } catch (error) {
        const known = await read(key).catch(() => undefined);
        const { text: before, over } = readPending(key) ?? { text: known, over: known };
        const text = change(before);
        // Only IndexedDB can remove a text.
        if (text === undefined || (text !== before && !writePending(key, { text, over })))
          throw error;
        remember(key, text);
      }
    },
    async move(from, to) {
      await drained();
      await database.write(async (texts) => {
        const value: unknown = await done(texts.get(from));
        if (value !== undefined) texts.put(value, to);
        texts.delete(from);
      });
      remember(from, undefined);
    },
  };
}

/** Storage inside one transaction. */
function within(texts: IDBObjectStore): Pick<Storage, "read" | "update"> {
  return {
    read: (key) => textAt(texts, key),
    async update(key, change) {
      const before = await textAt(texts, key);
      const after = change(before);
      if (after === undefined) texts.delete(key);
      else if (after !== before) texts.put(after, key);
    },
  };
}

async function textAt(texts: IDBObjectStore, key: string): Promise<string | undefined> {
  const value: unknown = await done(texts.get(key));
  return value === undefined ? undefined : String(value);
}
