import { percent } from "../base/words.js";
import { focusesOf, type Reviewed } from "../coaching/strength.js";
import type { Action, Focus } from "../model/command.js";
import { text, type Block, type Grid } from "../model/page.js";

const KINDS = {
  "too-soon": ["Scored too soon", "scoring too soon"],
  "rolled-on": ["Rolled on instead of scoring", "rolling on instead of scoring"],
  "wrong-dice": ["Held the wrong dice", "holding the wrong dice"],
  "wrong-category": ["Chose the wrong category", "choosing the wrong category"],
} as const;

const PHASES = {
  early: ["Early rounds", "early rounds"],
  middle: ["Middle rounds", "middle rounds"],
  late: ["Late rounds", "late rounds"],
} as const;

/** Each focus as a row's label, and within a sentence. */
const NAMES: Readonly<Record<Focus, readonly [label: string, phrase: string]>> = {
  ...KINDS,
  ...PHASES,
};

/** Where these games' points went, and a way to train the biggest leak. */
export function leaks(games: readonly Reviewed[]): { blocks: Block[]; action?: Action } {
  const mistakes = games.flatMap(({ review }) => review.decisions.filter(({ mistake }) => mistake));
  if (mistakes.length === 0)
    return { blocks: [text("These games have no mistake in them.", "Where the points go")] };

  const perGame = (...focuses: Focus[]): number =>
    mistakes
      .filter((each) => focuses.every((focus) => focusesOf(each).includes(focus)))
      .reduce((sum, { lost }) => sum + lost, 0) / games.length;
  const [kinds, phases] = [Object.keys(KINDS) as Focus[], Object.keys(PHASES) as Focus[]];
  const kind = kinds.toSorted((a, b) => perGame(b) - perGame(a))[0]!;
  const phase = phases.toSorted((a, b) => perGame(kind, b) - perGame(kind, a))[0]!;

  const grid = (label: string, focuses: readonly Focus[]): Grid => ({
    kind: "grid",
    title: "",
    columns: [{ label }, { label: "Lost per game", numeric: true }],
    rows: focuses.map((focus) => ({
      cells: [
        NAMES[focus][0],
        { text: perGame(focus).toFixed(1), share: perGame(focus) / perGame() },
      ],
      action: { label: `Train: ${NAMES[focus][1]}`, command: { type: "train", focus } },
    })),
  });
  const sentence = `Your biggest leak is ${NAMES[kind][1]}: ${perGame(kind).toFixed(1)} points a game, ${percent(perGame(kind, phase) / perGame(kind))} of it in the ${NAMES[phase][1]}. Choose a row to train just that.`;
  return {
    blocks: [
      text(sentence, "Where the points go"),
      { kind: "pair", blocks: [grid("Kind of mistake", kinds), grid("When", phases)] },
    ],
    action: { label: "Train the biggest leak", command: { type: "train", focus: kind } },
  };
}
