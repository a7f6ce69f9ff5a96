import type { Storage } from "@poker-dice/controller";
import { createStore, promisifyRequest as done, type UseStore } from "idb-keyval";

/** A browser that blocks IndexedDB may never answer, and the game must not wait for it. */
const OPEN_TIMEOUT_MS = 3000;
const BATCH = 500;

/** Storage in IndexedDB. Its transactions keep two tabs from splitting each other's writes. */
export function browserStorage(): Storage {
  let store: UseStore | undefined;
  let ready: Promise<unknown> | undefined;

  async function transact<T>(
    mode: IDBTransactionMode,
    work: (texts: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    store ??= createStore("poker-dice", "texts");
    ready ??= new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("the browser's storage does not answer")), OPEN_TIMEOUT_MS);
      store!("readonly", () => resolve((ready = Promise.resolve()))).catch(reject);
    });
    await ready;
    return store(mode, async (texts) => {
      // A write counts only once its transaction has committed.
      const [result] = await Promise.all([
        work(texts),
        mode === "readwrite" && done(texts.transaction),
      ]);
      return result;
    });
  }

  return {
    read: (key) => transact("readonly", (texts) => read(texts, key)),
    async *list(prefix) {
      for (let after: string | undefined; ;) {
        const range = IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
        const [keys, values] = await transact("readonly", (texts) =>
          Promise.all([done(texts.getAllKeys(range, BATCH)), done(texts.getAll(range, BATCH))]),
        );
        yield keys.map((key, index) => [String(key), String(values[index])] as const);
        if (keys.length < BATCH) return;
        after = String(keys.at(-1));
      }
    },
    update: (key, change) =>
      transact("readwrite", async (texts) => {
        const text = change(await read(texts, key));
        if (text === undefined) texts.delete(key);
        else texts.put(text, key);
        // Saves waiting to hear that the write was taken before asking for the commit.
        texts.transaction.commit();
      }),
    move: (from, to) =>
      transact("readwrite", async (texts) => {
        const value: unknown = await done(texts.get(from));
        if (value !== undefined) texts.put(value, to);
        texts.delete(from);
      }),
  };
}

async function read(texts: IDBObjectStore, key: string): Promise<string | undefined> {
  const value: unknown = await done(texts.get(key));
  return value === undefined ? undefined : String(value);
}
