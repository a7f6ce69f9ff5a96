import type { Command, Start } from "./command.js";
import type { Host } from "./host.js";
import { store } from "./keeping/store.js";
import { lookUp, wantsCoach } from "./late.js";
import { makeView } from "./make-view.js";
import type { Page } from "./page.js";
import { run } from "./run.js";
import { catchUp, start } from "./start.js";
import type { State } from "./state.js";
import { makeContext, refuse, silent, type Context, type Result, type Step } from "./step.js";
import type { View } from "./view.js";
import { cannotLoadCoach, causeOf } from "./words.js";

export interface Controller {
  /** Calls `listener` now and after every change, as a Svelte store does. Returns a way to stop. */
  subscribe(listener: (view: View) => void): () => void;
  /** Commands run in the order sent. Resolves once this one is stored and shown. */
  send(command: Command): Promise<void>;
  /** Catches up with other windows, storage and the date. Publishes only if something has changed. */
  refresh(): Promise<void>;
  /** Resolves once the commands sent so far have run. Unlike `send`, it does not wait for the coach. */
  idle(): Promise<unknown>;
  /** Resolves once all that comes late has come, too. */
  settled(): Promise<void>;
}

/** Who a step comes from. Only the player's replaces the last news, unless it has events. */
type Source = "player" | "refresh" | "late";

const ignore = (): void => undefined;

export async function startController(host: Host, first: Start = {}): Promise<Controller> {
  let context = makeContext(host);
  let shown = await start(context, first);
  let view: View;
  const listeners = new Set<{ listener: (view: View) => void }>();
  let queue: Promise<unknown> = Promise.resolve();
  let late = queue;
  let loading: Promise<Step> | undefined;
  /** Counts commands, so that slow work can tell that the player has moved on. */
  let turn = 0;

  /** The one path: apply, store, publish. */
  async function commit(step: Step, source: Source): Promise<Result> {
    const { storage, library } = context;
    if (source !== "late" && turn > 0) storage.failure = undefined;
    if (source === "player") library.forgetListing();
    const applied = await orRefusal(step, shown.state);
    const stored = await store(applied, context, source === "player");
    const { state, events, page } = await withPage(stored, context);

    const adds = source !== "player" && events.length === 0;
    const notices = { ...state.notices, ...storage.takeNotices() };
    shown = { state: { ...state, notices }, events: adds ? shown.events : events };
    const last = view;
    view = makeView(shown, context, page);
    if (adds && JSON.stringify(view) === JSON.stringify(last)) return shown;
    const published = adds ? { ...view, happened: [], late: stored.aside ?? "" } : view;
    for (const { listener } of [...listeners]) listener(published);
    return shown;
  }

  function enqueue(step: Step, source: Source): Promise<Result> {
    const done = queue.then(() => commit(step, source));
    queue = done.catch(ignore);
    return done;
  }

  /** Resolves to the step in which the coach says what it owes. A load that failed is tried again. */
  function loadCoach(): Promise<Step> {
    loading ??= Promise.all([import("./lessons.js"), host.loadSolution()]).then(
      ([{ Coach, comment }, table]) => {
        const coached = { ...context, coach: new Coach(table) };
        context = coached;
        return (state) => comment(state, coached);
      },
    );
    loading.catch(() => (loading = undefined));
    return loading;
  }

  /** Runs a step, sets off what is to come late, and runs it again if it had to wait for the coach. */
  async function take(step: Step, source: Source, sent: number): Promise<void> {
    const { state, events } = await enqueue(step, source);
    const add = (next?: Step): unknown =>
      next && enqueue((now) => (sent === turn ? next(now) : silent(now)), "late");
    late = Promise.all([
      late,
      lookUp(state, context).then(add),
      wantsCoach(state, context) && loadCoach().then(add, ignore),
    ]).then(ignore);
    if (source !== "player" || events[0]?.type !== "waiting") return;

    const giveUp = (error: unknown): Step => {
      return (now) => refuse(now, `${cannotLoadCoach(error)} You can play on.`);
    };
    const retry = await loadCoach().then(() => step, giveUp);
    if (sent === turn) await take(retry, source, sent);
  }

  const send = (command: Command): Promise<void> =>
    take((state) => run(command, state, context), "player", ++turn);

  await take(() => shown, "player", turn);
  if (first.train) await send({ type: "train" });
  return {
    subscribe(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      listener(view);
      return () => void listeners.delete(subscription);
    },
    send,
    refresh: () => take((state) => catchUp(state, context), "refresh", turn),
    idle: () => queue,
    settled: async () => void (await queue.then(() => late)),
  };
}

/** Code that loads on demand may not arrive. The game goes on as it was. */
async function orRefusal(step: Step, state: State): Promise<Result> {
  try {
    return await step(state);
  } catch (error) {
    return failed(state, error);
  }
}

function failed(state: State, error: unknown): Result {
  return refuse(state, `That did not work (${causeOf(error)}). You can play on.`);
}

/** Adds the top page that can still be built, and closes any above it. */
async function withPage(result: Result, context: Context): Promise<Result & { page?: Page }> {
  const { state } = result;
  const ref = state.pages.at(-1);
  if (!ref) return result;
  try {
    const page = await (await import("./pages.js")).buildPage(ref, state, context);
    if (page) return { ...result, page };
  } catch (error) {
    return failed({ ...state, pages: [] }, error);
  }
  return withPage({ ...result, state: { ...state, pages: state.pages.slice(0, -1) } }, context);
}
