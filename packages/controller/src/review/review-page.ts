import type { Coach, Review } from "@poker-dice/coach";
import { replayRecord, type GameRecord } from "@poker-dice/core";
import { hasSeedsDice, isFinished, upTo, whyPractice } from "../base/game.js";
import { hasOwnDice, isDrawn } from "../base/seeds.js";
import { count, GRADES, nameOf, printable, sentences, titleOf } from "../base/words.js";
import { aboutFinalHands, asJudged, reviewOf } from "../coaching/final-hands.js";
import { luckAndChoices } from "../coaching/story.js";
import { perfectPlay } from "../coaching/played-out.js";
import { roundedTerms } from "../coaching/terms.js";
import { reasonOf } from "../coaching/verdict.js";
import { button, figuresButton } from "../model/actions.js";
import { makeCard } from "../model/card.js";
import { text, type Block, type Chart, type Figures, type Page } from "../model/page.js";
import { cardsBlock } from "./cards.js";
import { decisionsGrid } from "./decisions.js";

const COSTLIEST = 5;

/** @param stored For a stored game: its slot, and the blocks that set friends' games beside it. */
export function reviewPage(
  coach: Coach,
  record: GameRecord,
  { slot, friends = [] }: { slot?: string; friends?: readonly Block[] } = {},
): Page {
  const review = reviewOf(coach, record);
  const rows = review.decisions.map((decision, step) => ({
    decision,
    step,
    card: makeCard(replayRecord(upTo(asJudged(record), decision))),
  }));
  if (rows.length === 0)
    return { title: "Review", blocks: [text("No decision has been made in this game yet.")] };

  const finished = isFinished(record);
  const mistakes = rows
    .filter(({ decision }) => decision.mistake)
    .sort((a, b) => b.decision.lost - a.decision.lost);
  const costliest = mistakes
    .slice(0, COSTLIEST)
    .map((row) => ({ ...row, ...reasonOf(coach, row.decision) }))
    .map(({ text: remark, ...row }) => ({ ...row, remark }));
  const { label, command } = figuresButton(costliest.map(({ figures }) => figures!));
  const story = sentences(
    finished && `${count(review.score, "point")}.`,
    luckAndChoices(review, record),
    aboutFinalHands(record),
    `The best move was found in ${rows.length - mistakes.length} of ${count(rows.length, "decision")}.`,
    slot !== undefined && "Choose one to see it on the table.",
  );
  const isOver = finished && slot !== undefined;
  return {
    title: finished ? "Review" : "Review so far",
    wide: true,
    blocks: [
      ...friends,
      text(story, headingOf(record)),
      ...(costliest.length > 0
        ? [
            {
              ...decisionsGrid("Costliest decisions", costliest, slot),
              actions: [{ label, command }],
            },
          ]
        : []),
      text("Par is what perfect play scores on average.", "Luck and choices"),
      sum(review, finished),
      chart(review),
      ...(finished ? opponent(coach, record) : []),
      decisionsGrid("Every decision", rows, slot),
    ],
    actions: [
      ...(isOver && mistakes.length > 0 ? [button("retry")] : []),
      ...(isOver && hasSeedsDice(record) ? [button("same-dice")] : []),
    ],
  };
}

function headingOf(record: GameRecord): string {
  const { seed, date, guest } = record;
  const practice = seed !== undefined && !hasOwnDice(record) && whyPractice(record);
  return [
    seed === undefined ? "Typed game" : isDrawn(seed) ? "Game" : titleOf(seed),
    date !== undefined && date !== nameOf(seed ?? "").label && printable(date),
    guest ? "from a file" : practice && "practice",
  ]
    .filter(Boolean)
    .join(", ");
}

function sum(review: Review, finished: boolean): Figures {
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
    ...decisions.map(({ round, roll, expected, grade }, index) => ({
      value: expected,
      label: `Round ${round}, roll ${roll}: ${expected.toFixed(1)}, ${GRADES[grade].label.toLowerCase()}`,
      grade,
      // Every round would crowd a phone.
      tick: decisions[index - 1]?.round !== round && round % 2 === 1 ? `${round}` : undefined,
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
    reference: { value: par, name: "par", label: `par ${par.toFixed(1)}` },
  };
}

function opponent(coach: Coach, record: GameRecord): Block[] {
  const [name, whom] = record.guest ? ["Player", "this game"] : ["You", "you"];
  const you = { name, game: replayRecord(record) };
  const game = perfectPlay(coach, record)?.game;
  if (!game)
    return [
      text(
        "These dice did not come from a seed, so perfect play cannot be dealt them.",
        "The card",
      ),
      cardsBlock([you]),
    ];
  const lead = you.game.getScore() - game.getScore();
  const result =
    lead === 0
      ? `the same as ${whom}`
      : `${Math.abs(lead)} ${lead > 0 ? "fewer" : "more"} than ${whom}`;
  return [
    text(
      `Perfect play scores ${game.getScore()} on this seed, ${result}. It cannot see ahead, and other holds meet other luck, so that gap is not the cost of ${record.guest ? "their" : "your"} choices.`,
      "Against perfect play",
    ),
    cardsBlock([you, { name: "Perfect", game }]),
  ];
}
