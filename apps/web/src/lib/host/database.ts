import { createStore, promisifyRequest as done, type UseStore } from "idb-keyval";

const NAME = "poker-dice";
/** IndexedDB may never answer, and a move must not wait for it. */
const TIMEOUT_MS = 3000;
const TICK_MS = 500;
/** The last game is worth a longer wait. */
const OPEN_TIMEOUT_MS = 20_000;

type Work<T> = (texts: IDBObjectStore) => Promise<T>;

/** Transactions on our store in IndexedDB, over a connection that is made again whenever it fails. */
export class Database {
  #store?: UseStore;
  /** When it last kept us waiting, until it answers again. Meanwhile all work is refused at once. */
  #timedOutAt?: number;
  #batch?: { works: Map<string, Work<unknown>>; committed: Promise<void> };

  /** Resolves once it has opened, or is not worth waiting for. */
  async open(): Promise<void> {
    const wait = (ms: number): Promise<void> => new Promise((end) => setTimeout(end, ms));
    const isNew = async (): Promise<boolean> =>
      !(await indexedDB.databases()).some(({ name }) => name === NAME);
    const timeUp = wait(OPEN_TIMEOUT_MS);
    await Promise.race([
      this.#reconnect(),
      timeUp,
      wait(TIMEOUT_MS).then(async () => (await isNew().catch(() => true)) || timeUp),
    ]);
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.#transact("readonly", work);
  }

  /** `work` may be run twice. */
  write(work: Work<unknown>): Promise<void> {
    return this.#transact("readwrite", async (texts) => {
      await work(texts);
      // Saves waiting to hear that the last write was taken before asking for the commit.
      texts.transaction.commit();
    });
  }

  /** A write that touches one key. Those that are asked for together share a transaction. */
  writeAt(key: string, work: Work<unknown>): Promise<void> {
    if (!this.#batch || this.#batch.works.has(key)) {
      const works = new Map<string, Work<unknown>>();
      const committed = Promise.resolve().then(() => {
        this.#batch = undefined;
        return this.write((texts) => Promise.all([...works.values()].map((each) => each(texts))));
      });
      this.#batch = { works, committed };
    }
    this.#batch.works.set(key, work);
    return this.#batch.committed;
  }

  async #transact<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
    let failure: unknown;
    // A connection can close without a word, so a failure gets a second try, on a new one.
    for (let tries = 0; tries < 2 && !this.#timedOutAt; tries++) {
      try {
        return await this.#attempt(mode, work);
      } catch (error) {
        failure = error;
      }
    }
    if (!this.#timedOutAt) throw new Error(describeError(failure), { cause: failure });
    if (Date.now() - this.#timedOutAt > TIMEOUT_MS) void this.#reconnect();
    throw new Error("the browser's storage does not answer");
  }

  async #attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
    let transaction: IDBTransaction | undefined;
    // Counted in ticks, since time in which the page was busy or asleep is not IndexedDB's fault.
    let waited = 0;
    let watch: ReturnType<typeof setInterval> | undefined;
    let isOver = false;
    const timeUp = new Promise<never>((_, reject) => {
      watch = setInterval(() => {
        if ((waited += TICK_MS) < TIMEOUT_MS) return;
        reject();
        void this.#reconnect();
      }, TICK_MS);
    });
    const run: Work<T> = async (texts) => {
      if (isOver) return timeUp;
      transaction = texts.transaction;
      transaction.addEventListener("success", () => (waited = 0), { capture: true });
      // A write counts only once its transaction has committed.
      return (await Promise.all([work(texts), mode === "readwrite" && done(transaction)]))[0];
    };
    try {
      return await Promise.race([(this.#store ??= connect())(mode, run), timeUp]);
    } catch (error) {
      // What was reported as failed must not be written after all.
      isOver = true;
      this.#store = undefined;
      transaction?.db.close();
      if (transaction) abort(transaction);
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  /** Tries a new connection, for as long as it takes. A refusal is an answer too. */
  async #reconnect(): Promise<void> {
    this.#timedOutAt = Date.now();
    try {
      const store = connect();
      await store("readonly", (texts) => done(texts.get("")));
      this.#store = store;
    } catch {
      this.#store = undefined;
    }
    this.#timedOutAt = undefined;
  }
}

function connect(): UseStore {
  const store = createStore(NAME, "texts");
  return (mode, work) =>
    store(mode, (texts) => {
      const { db } = texts.transaction;
      // Another tab that upgrades or erases the database waits until we let go.
      db.onversionchange = () => db.close();
      abortOnPageHide(texts.transaction);
      return work(texts);
    });
}

/**
 * WebKit keeps a page's transactions open in the back/forward cache, and the next page's wait behind
 * them. A move is shown only once it is stored, so none that was shown is lost.
 */
function abortOnPageHide(transaction: IDBTransaction): void {
  const onPageHide = (): void => abort(transaction);
  addEventListener("pagehide", onPageHide);
  for (const end of ["complete", "abort"])
    transaction.addEventListener(end, () => removeEventListener("pagehide", onPageHide));
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended by itself.
  }
}

/** A browser's own words may mislead: WebKit's say to refresh the page. */
function describeError(error: unknown): string {
  const { name } = (error ?? {}) as Partial<Error>;
  if (name === "QuotaExceededError") return "the browser's storage is full";
  return name === "SecurityError"
    ? "the browser blocks storage for this site"
    : "the browser's storage is not working";
}
