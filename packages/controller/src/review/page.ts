import type { Choice, Coach, Decision, Review } from "@poker-dice/coach";
import {
  followsSeed,
  PokerDice,
  replayRecord,
  seededDice,
  type GameRecord,
} from "@poker-dice/core";
import { isFinished } from "../game.js";
import { choiceLabel, count, sentences } from "../words.js";
import { cardsBlock } from "./cards.js";
import {
  text,
  type Block,
  type Cell,
  type Chart,
  type Figures,
  type Page,
  type Table,
} from "../page.js";

const COSTLIEST = 5;

export function reviewPage(
  coach: Coach,
  record: GameRecord,
  review: Review = coach.review(record),
): Page {
  const { decisions } = review;
  if (decisions.length === 0)
    return { title: "Review", blocks: [text("No decision has been made in this game yet.")] };

  const finished = isFinished(record);
  const mistakes = decisions.filter(({ mistake }) => mistake).sort((a, b) => b.lost - a.lost);
  const verdict = sentences(
    "Par is what perfect play scores on average.",
    mistakes.length > 0
      ? `You chose well in ${decisions.length - mistakes.length} of ${count(decisions.length, "decision")}.`
      : `You made no mistake in ${count(decisions.length, "decision")}.`,
  );
  return {
    title: finished ? "Review" : "Review so far",
    wide: true,
    blocks: [
      headline(review, finished),
      text(verdict),
      chart(review),
      ...(mistakes.length > 0
        ? [decisionsTable("Costliest decisions", mistakes.slice(0, COSTLIEST))]
        : []),
      // Until the end, the opponent's card would give away dice to come.
      ...(finished ? opponent(coach, record) : []),
      decisionsTable("Every decision", decisions),
    ],
  };
}

/** The review's three terms, rounded so that they still add up exactly. */
export function roundedTerms(
  { par, luck, lost }: Review,
  digits: number,
): Record<"total" | "par" | "luck" | "lost", number> {
  const round = (value: number): number => Number(value.toFixed(digits)) + 0;
  const total = round(par + luck - lost);
  return {
    total,
    par: round(par),
    luck: round(total - round(par) + round(lost)),
    lost: round(lost),
  };
}

function headline(review: Review, finished: boolean): Figures {
  const { total, par, luck, lost } = roundedTerms(review, 1);
  return {
    kind: "figures",
    figures: [
      finished
        ? { label: "Score", value: `${review.score}` }
        : { label: "Heading for", value: total.toFixed(1) },
      { operator: "=", label: "Par", value: par.toFixed(1) },
      {
        operator: luck < 0 ? "−" : "+",
        label: luck < 0 ? "Bad luck" : "Good luck",
        value: Math.abs(luck).toFixed(1),
      },
      { operator: "−", label: "Lost by choices", value: lost.toFixed(1) },
    ],
  };
}

function chart({ par, decisions }: Review): Chart {
  const points = [
    { value: par, label: `Start: ${par.toFixed(1)}` },
    ...decisions.map(({ round, roll, expected, mistake }) => ({
      value: expected,
      label: `Round ${round}, roll ${roll}: ${expected.toFixed(1)}`,
      marked: mistake,
      // Every round would crowd a phone.
      tick: roll === 1 && round % 2 === 1 ? `${round}` : undefined,
    })),
  ];
  const values = points.map(({ value }) => value);
  const [low, high, last] = [Math.min(...values), Math.max(...values), values.at(-1)!].map(
    (value) => value.toFixed(1),
  );
  return {
    kind: "chart",
    title: "Expected final score, by round",
    summary: `The expected final score went from ${par.toFixed(1)} to ${last}. Its highest was ${high} and its lowest ${low}.`,
    points,
    legend: decisions.some(({ mistake }) => mistake) ? "mistake" : undefined,
    reference: { value: par, name: "par", label: `par ${par.toFixed(1)}` },
  };
}

function opponent(coach: Coach, record: GameRecord): Block[] {
  const you = { name: "You", game: replayRecord(record) };
  if (record.seed === undefined || !followsSeed(record)) {
    return [
      text(
        "These dice did not come from a seed, so perfect play cannot be dealt them.",
        "Your card",
      ),
      cardsBlock([you]),
    ];
  }
  const game = new PokerDice(seededDice(record.seed));
  coach.play(game);
  const lead = you.game.getScore() - game.getScore();
  const result =
    lead === 0 ? "the same as you" : `${Math.abs(lead)} ${lead > 0 ? "fewer" : "more"} than you`;
  return [
    text(
      `Perfect play scores ${game.getScore()} on this seed, ${result}. Like you, it does not know the next roll.`,
      "Against perfect play",
    ),
    cardsBlock([you, { name: "Perfect", game }]),
  ];
}

function decisionsTable(title: string, decisions: readonly Decision[]): Table {
  return {
    kind: "table",
    title,
    columns: [
      { label: "Round", numeric: true },
      { label: "Roll", numeric: true },
      { label: "Dice" },
      { label: "Played" },
      { label: "Best" },
      { label: "Cost", numeric: true },
    ],
    rows: decisions.map(({ round, roll, dice, played, best, lost, mistake }) => ({
      cells: [
        `${round}`,
        `${roll}`,
        { text: "", dice },
        choiceCell(played),
        mistake ? choiceCell(best) : lost > 0 ? "near tie" : "same",
        lost > 0 ? lost.toFixed(2) : "",
      ],
      strong: mistake,
    })),
  };
}

function choiceCell(choice: Choice): Cell {
  return "hold" in choice && choice.hold.length > 0
    ? { text: "Hold", dice: choice.hold }
    : choiceLabel(choice);
}
