import { PokerDice } from "@poker-dice/core";
import { run, type Command } from "./command.js";
import { start, type Start } from "./commands/switch.js";
import { isFinished, type Game } from "./game.js";
import type { Host } from "./host.js";
import type { Page } from "./pages/page.js";
import { reuse } from "./reuse.js";
import { Session, type Step } from "./session.js";
import { noteResult } from "./storage/best.js";
import { makeBookmark, refOf, writeBookmark } from "./storage/bookmark.js";
import { clearJournal, writeJournal } from "./storage/journal.js";
import { makeView, type View } from "./view.js";

export interface Controller {
  /**
   * Calls `listener` now and after every change, as a Svelte store does. At the table, a part of the
   * view that has not changed is the same object as before. Returns a way to stop.
   */
  subscribe(listener: (view: View) => void): () => void;
  /** Commands run in the order sent. Resolves once this one is saved and shown. */
  send(command: Command): Promise<void>;
  /** Catches up with any moves that another window has made in this game. */
  refresh(): Promise<void>;
  /** Resolves once the commands sent so far have run. Unlike `send`, it does not wait for the coach. */
  idle(): Promise<unknown>;
}

export async function startController(host: Host, first: Start = {}): Promise<Controller> {
  const session = new Session(host);
  const listeners = new Set<{ listener: (view: View) => void }>();
  let view: View;
  let lastBookmark: string | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** The one commit point: apply, save, publish. What the player sees is stored, or in the journal. */
  async function commit(step: Step): Promise<void> {
    const before: Game | undefined = session.game;
    await step(session);
    // Pages and the closed screen tell what is stored, so only the table can be shown early.
    const atTable = listeners.size > 0 && session.pages.length === 0 && !session.closed;
    const early = atTable && writeJournal(host, session.game);
    if (early) {
      const bookmark = bookmarkOf(session);
      if (bookmark !== lastBookmark) host.windowNote?.write(bookmark);
      publish(nextView(undefined));
      await host.letDraw?.();
    }
    await save(session, before);
    clearJournal(host);
    const bookmark = bookmarkOf(session);
    const moved = bookmark !== lastBookmark;
    if (moved) await writeBookmark(host, session.storage, (lastBookmark = bookmark));
    const next = nextView(await topPage(session));
    if (!early || next !== view) publish(next);
    // Another window may have taken the bookmark. Taking it back need not delay the frame.
    if (!moved) await writeBookmark(host, session.storage, bookmark);
  }

  function nextView(page: Page | undefined): View {
    return page ? makeView(session, page) : reuse(view, makeView(session, undefined));
  }

  function publish(next: View): void {
    // A new object even if nothing in it is new, so that a repeated refusal is told again.
    view = { ...next };
    for (const { listener } of [...listeners]) listener(view);
  }

  async function enqueue(task: () => Promise<void>): Promise<void> {
    let later: Promise<Step> | undefined;
    const done = queue.then(task).then(() => {
      [later, session.later] = [session.later, undefined];
    });
    queue = done.catch(() => undefined);
    await done;
    const step = await later;
    if (step) await enqueue(() => commit(step));
  }

  await commit(() => start(session, first));
  return {
    subscribe(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      listener(view);
      return () => void listeners.delete(subscription);
    },
    send: (command) =>
      enqueue(() => {
        session.news = {};
        session.closed = false;
        return commit(() => run(session, command));
      }),
    idle: () => queue,
    refresh: () =>
      enqueue(async () => {
        const stored = await session.library.load(session.game.id);
        if (stored && stored.stored?.text !== session.game.stored?.text)
          await commit(() => undefined);
      }),
  };
}

async function save(session: Session, before: Game | undefined): Promise<void> {
  const { storage, library, game: ours } = session;
  const game = (session.game = await library.sync(ours));
  if (game.record.rounds !== ours.record.rounds) {
    session.hint = undefined;
    session.news = {
      text: "This game moved on in another window. Here is where it stands.",
      recap: true,
    };
  }
  if (game.record !== before?.record) {
    const inLastRound = game.record.rounds.length === PokerDice.NUM_ROUNDS;
    session.best = inLastRound ? await noteResult(storage, library, game) : undefined;
  }
}

function bookmarkOf({ closed, game, left }: Session): string {
  // After quitting a finished game, the next start deals a new one.
  return makeBookmark(closed && isFinished(game.record) ? {} : { current: refOf(game), left });
}

async function topPage(session: Session): Promise<Page | undefined> {
  for (let source; (source = session.pages.at(-1)); session.pages.pop()) {
    const page = await source(session);
    if (page) return page;
  }
  return undefined;
}
