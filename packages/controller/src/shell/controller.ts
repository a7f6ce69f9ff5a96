import { cannotLoadCoach } from "../base/words.js";
import type { Command } from "../model/command.js";
import type { Start } from "../model/start.js";
import type { Host } from "../model/host.js";
import { isMove } from "../model/phase.js";
import { failed, refuse, silent, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import type { View } from "../model/view.js";
import { withPage } from "./open-page.js";
import { recordCorrection } from "./correction.js";
import { Derivations, wantsCoach } from "./derive.js";
import { actDuringGesture } from "./gesture.js";
import { persistGames, persistNotes } from "./persist.js";
import type { CoachApi } from "./coach-api.js";
import { lateNews } from "./messages.js";
import { perform } from "./perform.js";
import { render } from "./render.js";
import { run } from "./run.js";
import { loadCoachApi, makeShell } from "./shell.js";
import { catchUp, start } from "./start.js";

export interface Controller {
  /** Calls `listener` now and after every change, as a Svelte store does. Returns a way to stop. */
  subscribe(listener: (view: View) => void): () => void;
  /** Commands run in the order sent. Resolves once this one is stored and shown. */
  send(command: Command): Promise<void>;
  /**
   * Catches up with other windows, storage and the date. Publishes only if something has changed.
   * @param isVisit The player has just come back to this window, so a new day brings its game.
   */
  refresh(isVisit?: boolean): Promise<void>;
  /** Resolves once the commands sent so far have run. Unlike `send`, it does not wait for the coach. */
  idle(): Promise<unknown>;
  /** Resolves once all that is derived has come, too. */
  settled(): Promise<void>;
}

type Step = (state: State) => Result | Promise<Result>;

/** Who a step comes from. Only the player's replaces the last news, unless it has events. */
type Source = "player" | "refresh" | "derived";

const ignore = (): void => undefined;

export async function startController(
  host: Host,
  first: Start = { kind: "last" },
): Promise<Controller> {
  const shell = makeShell(host);
  const { library } = shell;
  const derivations = new Derivations(shell);
  const listeners = new Set<{ listener: (view: View) => void }>();
  let shown = await start(shell, first);
  let view: View | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let deriving = queue;
  let loading: Promise<CoachApi> | undefined;

  /** The one path: apply, perform, store, publish, derive. */
  async function commit(step: Step, source: Source): Promise<void> {
    if (view && source !== "derived") library.storage.failure = undefined;
    const applied = await orRefusal(step, shown.state);
    const recorded = await recordCorrection(applied, shell, derivations.known(applied.state));
    const { page, ...built } = await withPage(
      await perform(await persistGames(recorded, shell), shell),
      shell,
    );
    const state = await persistNotes(built.state, shell, source === "player");

    const adds = source !== "player" && built.events.length === 0;
    shown = { state, events: adds ? shown.events : built.events };
    publish(render(shown, derivations.known(state), host, page), adds);
    deriving = Promise.all([deriving, derive(state, source)]).then(ignore);
  }

  function enqueue(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = done.catch(ignore);
    return done;
  }

  /** @param adds The view only adds to the last, so just what is new in it is announced. */
  function publish(next: View, adds: boolean): void {
    const last = view;
    view = next;
    if (adds && JSON.stringify(next) === JSON.stringify(last)) return;
    const published = adds ? { ...next, happened: [], late: lateNews(last!, next) } : next;
    for (const { listener } of [...listeners]) listener(published);
  }

  /** Sets off all that the view was shown without. Whatever comes goes down the one path again. */
  function derive(state: State, source: Source): Promise<unknown> {
    const show = (isNews: boolean): unknown => isNews && enqueue(() => commit(silent, "derived"));
    return Promise.all([
      ...derivations.seek(state).map((answer) => answer.then(show)),
      source !== "derived" && !shell.coachApi && wantsCoach(state) && loadCoach(),
    ]);
  }

  /** A load that fails is tried again at the next command. */
  async function loadCoach(): Promise<void> {
    let trouble: string | undefined;
    const coachApi = await (loading ??= loadCoachApi(shell)).catch((error: unknown) => {
      [loading, trouble] = [undefined, `${cannotLoadCoach(error)} You can play on.`];
      return undefined;
    });
    await enqueue(() => {
      // It arrives between commands, so that none sees it come halfway.
      shell.coachApi ??= coachApi;
      shell.coachFailed = !coachApi;
      const { waiting } = shown.state;
      if (!waiting) return commit(silent, "derived");
      const resume: Step = (state) =>
        trouble ? refuse({ ...state, waiting: undefined }, trouble) : run(waiting, state, shell);
      return commit(resume, "player");
    });
  }

  async function send(command: Command): Promise<void> {
    const done = enqueue(() => {
      // Other games have no bearing on a move, which must not wait for them.
      if (!isMove(command)) library.revise();
      return commit((state) => run(command, state, shell), "player");
    });
    actDuringGesture(command, host);
    await done;
    if (shown.state.waiting === command) await settled();
  }

  async function settled(): Promise<void> {
    await queue;
    // What comes may set off more.
    for (let awaited; awaited !== deriving;) await (awaited = deriving);
  }

  await enqueue(() => commit(() => shown, "player"));
  if (first.kind === "train") await send({ type: "train" });
  return {
    subscribe(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      listener(view!);
      return () => void listeners.delete(subscription);
    },
    send,
    refresh: (isVisit = false) =>
      enqueue(() => {
        library.revise();
        return commit((state) => catchUp(state, shell, isVisit), "refresh");
      }),
    idle: () => queue,
    settled,
  };
}

/** A fault in a command must not end the game, which goes on as it was. */
async function orRefusal(step: Step, state: State): Promise<Result> {
  try {
    return await step(state);
  } catch (error) {
    return failed(state, error);
  }
}
