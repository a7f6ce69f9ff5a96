import type { Command, Start } from "./command.js";
import { isFinished } from "./game.js";
import { isBest } from "./history/ranking.js";
import type { Host } from "./host.js";
import { Library } from "./keeping/library.js";
import { SafeStorage } from "./keeping/safe-storage.js";
import { store } from "./keeping/store.js";
import { makeView } from "./make-view.js";
import type { Page } from "./page.js";
import { run } from "./run.js";
import { start } from "./start.js";
import type { State } from "./state.js";
import { refuse, silent, type Context, type Result } from "./step.js";
import type { View } from "./view.js";
import { cannotLoadCoach } from "./words.js";

export interface Controller {
  /** Calls `listener` now and after every change, as a Svelte store does. Returns a way to stop. */
  subscribe(listener: (view: View) => void): () => void;
  /** Commands run in the order sent. Resolves once this one is stored and shown. */
  send(command: Command): Promise<void>;
  /** Catches up with other windows. Publishes only if something has changed. */
  refresh(): Promise<void>;
  /** Resolves once the commands sent so far have run. Unlike `send`, it does not wait for the coach. */
  idle(): Promise<unknown>;
  /** Resolves once all that comes late has come, too. */
  settled(): Promise<void>;
}

type Step = (state: State) => Result | Promise<Result>;

const ignore = (): void => undefined;

export async function startController(host: Host, first: Start = {}): Promise<Controller> {
  const storage = new SafeStorage(host.storage);
  let context: Context = { host, storage, library: new Library(host, storage) };
  let shown = await start(context, first);
  let view: View;
  const listeners = new Set<{ listener: (view: View) => void }>();
  let queue: Promise<unknown> = Promise.resolve();
  let late: Promise<unknown> = queue;
  /** Counts commands, so that slow work can tell that the player has moved on. */
  let turn = 0;

  /** The one path: apply, store, publish. A `quiet` step with no events leaves the last news up. */
  function commit(step: Step, quiet = false): Promise<Result> {
    const done = queue.then(async () => {
      const stored = await store(await step(shown.state), context);
      const [pages, page] = await topPage(stored.state, context);
      const notices = { ...stored.state.notices, ...storage.takeNotices() };
      const isLate = quiet && stored.events.length === 0;
      const { events } = isLate ? shown : stored;
      shown = { state: { ...stored.state, pages, notices }, events };
      const next = makeView(shown, context, page);
      const isSame = isLate && JSON.stringify(next) === JSON.stringify(view);
      view = next;
      if (!isSame)
        for (const { listener } of [...listeners])
          listener(isLate ? { ...view, happened: [], late: "" } : view);
      return shown;
    });
    queue = done.catch(ignore);
    return done;
  }

  async function loadCoach(): Promise<void> {
    const [{ Coach }, bytes] = await Promise.all([import("./coaching.js"), host.loadTable()]);
    context = { ...context, coach: context.coach ?? new Coach(bytes) };
  }

  /** Adds what the view can be shown without, and is slow to come by. */
  async function followUp({ activity, pages }: State, sent: number): Promise<void> {
    if (!context.coach && pages.at(-1)?.kind === "history")
      await loadCoach().then(() => commit(silent, true), ignore);
    if (activity.standing || !isFinished(activity.game.record)) return;
    const standing = { isBest: await isBest(context.library, activity.game) };
    const add = (state: State): State => ({ ...state, activity: { ...state.activity, standing } });
    await commit((state) => silent(sent === turn ? add(state) : state), true);
  }

  async function take(step: Step, quiet = false): Promise<void> {
    const sent = quiet ? turn : ++turn;
    const { state, events } = await commit(step, quiet);
    late = Promise.all([late, followUp(state, sent)]).then(ignore);
    if (quiet || events[0]?.type !== "waiting") return;
    const giveUp = (error: unknown): Step => {
      return (now) => refuse(now, `${cannotLoadCoach(error)} You can play on.`);
    };
    const retry = await loadCoach().then(() => step, giveUp);
    if (sent === turn) await take(retry);
  }

  await take(() => shown);
  return {
    subscribe(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      listener(view);
      return () => void listeners.delete(subscription);
    },
    send: (command) => take((state) => run(command, { ...state, closed: false }, context)),
    refresh: () => take(silent, true),
    idle: () => queue,
    settled: async () => void (await queue.then(() => late)),
  };
}

/** The top page that can still be built, with the pages up to it. */
async function topPage(state: State, context: Context): Promise<[State["pages"], Page?]> {
  const ref = state.pages.at(-1);
  if (!ref) return [[]];
  const page = await (await import("./pages.js")).buildPage(ref, state, context);
  return page
    ? [state.pages, page]
    : topPage({ ...state, pages: state.pages.slice(0, -1) }, context);
}
