import { PokerDice } from "@poker-dice/core";
import { isFair, isFinished, totalsOf, type Game } from "../base/game.js";
import { movesOf } from "../base/moves.js";
import { statsOf } from "../history/stats.js";
import type { Derived } from "../model/derived.js";
import { playOf, seenGame, type Play, type State } from "../model/state.js";
import { withCaveat } from "../share/caveat.js";
import { friendsOn } from "../share/friends.js";
import type { Shell } from "./shell.js";

/** How one part of `Derived` is found. */
interface Derivation<T> {
  /** What the answer is about. It is shown only while that holds, and with `false` none is wanted. */
  about(play: Play, shell: Shell): string | false;
  find(play: Play, shell: Shell): T | Promise<T>;
  /** It reads every game, so it is not found again each time that storage may have changed. */
  readonly once?: boolean;
}

const DERIVATIONS: { readonly [Name in keyof Derived]-?: Derivation<Derived[Name]> } = {
  friends: {
    about: ({ game }) => !game.record.guest && game.slot,
    async find({ game: { record } }, shell) {
      const all = await friendsOn(shell, record.seed);
      const rivals = all
        .filter(({ game }) => isFair(game.record))
        .map(({ label, score, game }) => ({
          label: withCaveat(label, game.record, record),
          score,
          totals: totalsOf(game.record),
        }));
      return all.length > 0 ? { count: all.length, rivals } : undefined;
    },
  },
  stats: {
    about: whenOver,
    find: statsOf,
  },
  story: {
    about: (play, { coachApi }) => !!coachApi && whenOver(play),
    find: ({ game }, { coachApi }) => coachApi!.story(game.record),
  },
  lacksCoach: {
    about: (play, { coachFailed }) => !!coachFailed && whenOver(play),
    find: () => true,
  },
  progress: {
    about: (play, { coachApi }) => !!coachApi && !play.game.record.guest && whenOver(play),
    find: ({ game }, { coachApi }) => coachApi!.progress(game.slot),
    once: true,
  },
  verdict: {
    // At the end, the result's marks and Review speak for the Tutor.
    about: ({ game, tutored, unchecked }, { coachApi }) =>
      !!coachApi &&
      (!!tutored || unchecked !== undefined) &&
      !isFinished(game.record) &&
      movesIn(game),
    find: ({ game, unchecked }, { coachApi }) => coachApi!.verdict(game.record, unchecked),
  },
};

const NAMES = Object.keys(DERIVATIONS) as (keyof Derived)[];

/** A game is not over while the Tutor holds its last move back. */
function whenOver(play: Play): string | false {
  return isFinished(seenGame(play).record) && movesIn(play.game);
}

function movesIn({ slot, record }: Game): string {
  return `${slot} ${movesOf(record)}`;
}

/** Whether the coach would add to what is on show, or soon will. */
export function wantsCoach(state: State): boolean {
  const { waiting, options, pages } = state;
  return (
    !!waiting ||
    options.tutor ||
    pages.some(({ kind }) => kind === "history" || kind === "share") ||
    // The last round, so that the result need not wait for it.
    playOf(state).game.record.rounds.length === PokerDice.NUM_ROUNDS
  );
}

/**
 * Finds what is derived, again whenever what it is about or storage's revision changes. An answer
 * about other moves is never shown. One from an older revision stays only until its successor comes.
 */
export class Derivations {
  readonly #shell: Shell;
  /** The key that each was last asked for with. */
  readonly #asked = new Map<keyof Derived, string>();
  readonly #answers = new Map<keyof Derived, { readonly about: string; readonly value: unknown }>();

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** The answers that are about this state. */
  known(state: State): Derived {
    const found = [...this.#answers].filter(
      ([name, { about }]) => about === DERIVATIONS[name].about(playOf(state), this.#shell),
    );
    return Object.fromEntries(found.map(([name, { value }]) => [name, value]));
  }

  /** Asks for whatever is wanted and out of date. Each resolves to whether its answer is news. */
  seek(state: State): Promise<boolean>[] {
    return NAMES.map((name) => this.#seek(name, playOf(state)));
  }

  async #seek(name: keyof Derived, play: Play): Promise<boolean> {
    const about = DERIVATIONS[name].about(play, this.#shell);
    const key = `${DERIVATIONS[name].once ?? this.#shell.library.revision} ${about}`;
    if (this.#asked.get(name) === key) return false;
    this.#asked.set(name, key);
    if (about === false) return false;

    const value = await DERIVATIONS[name].find(play, this.#shell);
    if (this.#asked.get(name) !== key) return false;
    const last = this.#answers.get(name);
    this.#answers.set(name, { about, value });
    return JSON.stringify(value) !== JSON.stringify(last?.about === about ? last.value : undefined);
  }
}
