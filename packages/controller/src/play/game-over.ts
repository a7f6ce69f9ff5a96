import { categoryLabel, isDaily, type PokerDice } from "@poker-dice/core";
import { isFair, lastScoring } from "../base/game.js";
import { hasOwnDice } from "../base/seeds.js";
import { count, GRADES, NEW_BEST, sentences } from "../base/words.js";
import { button, ruleButton } from "../model/actions.js";
import type { Button, Command } from "../model/command.js";
import type { Derived } from "../model/derived.js";
import type { Play } from "../model/state.js";
import type { GameResult } from "../model/view.js";

export function resultOf(play: Play, engine: PokerDice, derived: Derived): GameResult {
  const { record } = play.game;
  const { seed, guest } = record;
  const { story, stats, progress, friends } = derived;
  const [score, isBest] = [engine.getScore(), stats?.isBest ?? false];
  const { find, grades } = story ?? {};
  const { lesson, best = 0 } = progress ?? {};
  const lines = [
    story && line("verdict", story.verdict, review()),
    derived.lacksCoach && line("verdict", "The coach could not be loaded: try again", review()),
    grades && {
      ...line("rounds", marksInWords(grades), review("rounds")),
      grades,
    },
    friends?.count && line("friends", againstFriends(friends, score, isFair(record)), review()),
    find && line("find", `Well found: ${find.move} in round ${find.round}`, review(find.round)),
    lesson && { ...ruleButton(lesson), label: `Learn next: ${lesson.title}` },
    stats && !guest && dailyLine(stats),
  ];
  const another = button(hasOwnDice({ seed }) && !guest ? "own-dice" : "new", { key: "N" });
  const actions = [button("review"), ...(guest ? [] : [button("share")]), another];
  const takesBack = play.left ? "go back" : categoryLabel(lastScoring(record)!);
  return {
    score,
    summary: sentences(`${guest ? "This game" : "You"} scored ${score}.`, isBest && NEW_BEST),
    isBest,
    headline: headlineOf(derived),
    best: best > score ? `Your best is ${best}.` : undefined,
    lines: lines.filter((each) => !!each),
    undo: guest && !play.left ? undefined : button("undo", { label: `Undo: ${takesBack}` }),
    actions,
    primary: (isDaily(seed) || friends?.count) && !guest ? 1 : actions.length - 1,
  };
}

function line(id: string, label: string, command: Command): Button {
  return { id, label, command, enabled: true };
}

function review(at?: "rounds" | number): Command {
  return { type: "show", pages: [{ kind: "review", at }] };
}

/** "Rounds: 9 best, 3 slips, 1 blunder". */
function marksInWords(grades: readonly string[]): string {
  const counts = Object.keys(GRADES).flatMap((grade) => {
    const { length } = grades.filter((each) => each === grade);
    return length === 0 ? [] : grade === "best" ? `${length} best` : count(length, grade);
  });
  return `Rounds: ${counts.join(", ")}`;
}

/** The rarest thing that the game has earned. */
function headlineOf({ stats, progress, story }: Derived): string | undefined {
  if (stats?.isBest) return NEW_BEST;
  if (progress?.newLevel) return `A new level: ${progress.newLevel}!`;
  if (story?.isFlawless) return "Not one mistake!";
  return stats?.extendsStreak ? "A longer streak!" : undefined;
}

/** Only first attempts without help win or lose. */
function againstFriends(
  { count: all, rivals }: NonNullable<Derived["friends"]>,
  score: number,
  isFair: boolean,
): string {
  const [best] = rivals;
  if (!best) return `Compare with ${all > 1 ? `${all} games from friends` : "your friend's game"}`;
  if (!isFair) return `${best.label} scored ${best.score}`;
  const lead = score - best.score;
  if (lead === 0) return `You tied with ${best.label}`;
  if (lead < 0) return `${best.label} beat you by ${-lead}`;
  return rivals.length > 1
    ? `You beat every friend by ${lead} or more`
    : `You beat ${best.label} by ${lead}`;
}

/** The streak, and when it can next grow. */
function dailyLine({ streak, hoursToWait, tooEarly }: NonNullable<Derived["stats"]>): Button {
  const history = button("history").command;
  if (tooEarly) {
    const { date, isDue } = tooEarly;
    const words = `Too early for your streak: play ${isDue ? `${date} again now` : `again on ${date}`}`;
    return line("streak", words, isDue ? { type: "play-seed", text: date } : history);
  }
  const soFar = streak > 0 && `Streak: ${count(streak, "day")}.`;
  return hoursToWait === undefined
    ? line("streak", sentences(soFar, "Today's daily game is ready"), { type: "daily" })
    : line("streak", sentences(soFar, `Next daily game in ${hoursToWait} h`), history);
}
