import type { Choice, Coach } from "@poker-dice/coach";
import { replayRecord, type PokerDice } from "@poker-dice/core";
import { whyPractice, type Game, type SeededRecord } from "./game.js";
import type { Host } from "./host.js";
import type { Page } from "./pages/page.js";
import type { Score } from "./storage/best.js";
import type { GameRef } from "./storage/bookmark.js";
import { Library } from "./storage/library.js";
import { SafeStorage, type Topic } from "./storage/safe-storage.js";
import { cannotLoadCoach } from "./words.js";

/** A change to the session. The controller saves and publishes after each. */
export type Step = (session: Session) => void | Promise<void>;

/** Builds a page afresh, or gives up if what it shows is gone. */
export type PageSource = (session: Session) => Page | undefined | Promise<Page | undefined>;

/** What the last command has to tell. */
export interface News {
  /** For the status line. */
  readonly text?: string;
  /** What a sighted player sees on the table, for one who listens. */
  readonly spoken?: string;
  /** The table has changed so much that a listener needs all of it. */
  readonly recap?: boolean;
  readonly rolled?: boolean;
  readonly refused?: boolean;
}

export interface Hint {
  readonly choice: Choice;
  readonly title: string;
  readonly reason: string;
  /** The next best options, with the expected points that each gives up. */
  readonly others?: string;
  /** What taking this hint did to the game. */
  readonly note?: string;
}

/** What replaying a record tells. */
interface Replay {
  readonly record: SeededRecord;
  readonly engine: PokerDice;
  readonly practice?: string;
}

/** All that one window knows. Commands change it; front ends see only the view made from it. */
export class Session {
  readonly storage: SafeStorage;
  readonly library: Library;
  /** Set by the first step, before anything reads it. */
  game!: Game;
  /** The game that Undo would bring back. */
  left?: GameRef;
  news: News = {};
  /** Warnings about storage, the latest on each topic. They stay until the next scoring. */
  readonly notices = new Map<Topic, string>();
  /** With the dice that it says to hold. */
  hint?: Hint & { readonly held: readonly boolean[] };
  /** The game and round whose last scoring a review has corrected. */
  advised?: { readonly id: string; readonly rounds: number };
  /** The best games, known from the last round on so that the last move need not wait for them. */
  best?: readonly Score[];
  closed = false;
  /** The open pages, each on top of the one it came from. */
  pages: PageSource[] = [];
  coach?: Coach;
  /** Work that waits for something slow. Other commands run meanwhile. */
  later?: Promise<Step>;
  #replay?: Replay;

  constructor(readonly host: Host) {
    this.storage = new SafeStorage(host.storage, (topic, notice) => {
      this.notices.set(topic, notice);
    });
    this.library = new Library(host, this.storage);
  }

  /** The engine at the current position. A move made on it must be passed to `played` at once. */
  engine(): PokerDice {
    return this.#replayed().engine;
  }

  /** Why the current game does not rank, if it does not. */
  practice(): string | undefined {
    return this.#replayed().practice;
  }

  /** As `move`, for one just made on the engine, so that the game need not be replayed. */
  played(record: SeededRecord, news: News): void {
    this.#replay = { ...this.#replayed(), record };
    this.move(record, news);
  }

  /** Makes a move in the current game. */
  move(record: SeededRecord, news: News): void {
    this.game = { ...this.game, record };
    this.left = undefined;
    this.news = news;
  }

  refuse(text: string): void {
    this.news = { text, refused: true };
  }

  /** Runs `use` now if the coach is here, or else once it has loaded. */
  withCoach(use: (coach: Coach) => void | Promise<void>): void | Promise<void> {
    if (this.coach) return use(this.coach);
    // Its code waits too: setting it up would delay every start.
    this.later = Promise.all([import("@poker-dice/coach"), this.host.loadTable()])
      .then(([{ Coach }, bytes]) => (this.coach ??= new Coach(bytes)))
      .then(
        (coach) => () => use(coach),
        (error: unknown) => () => this.refuse(`${cannotLoadCoach(error)} You can play on.`),
      );
  }

  #replayed(): Replay {
    const { record } = this.game;
    if (this.#replay?.record !== record)
      this.#replay = { record, engine: replayRecord(record), practice: whyPractice(record) };
    return this.#replay;
  }
}
