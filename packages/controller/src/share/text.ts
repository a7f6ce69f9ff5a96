import type { Coach, Grade } from "@poker-dice/coach";
import { followsSeed } from "@poker-dice/core";
import { isFinished, whyPractice, type SeededRecord } from "../game.js";
import type { Host } from "../host.js";
import { text, type Page } from "../page.js";
import { noteCorrection } from "../review/correction.js";
import { luckLine } from "../review/terms.js";
import { playOf, type State } from "../state.js";
import { refuse, silent, type Coached, type Result } from "../step.js";
import { count, GRADES, printable, sentences, titleOf } from "../words.js";
import { makeFragment } from "./fragment.js";
import { linkTo } from "./friends.js";

/** They differ in shape, and not only in colour. */
const MARKS: Readonly<Record<Grade, string>> = {
  best: "🟢",
  slip: "🟨",
  error: "🔶",
  blunder: "❌",
};

export async function share(before: State, context: Coached): Promise<Result> {
  const { coach, host } = context;
  const { game } = playOf(before);
  if (!isFinished(game.record))
    return refuse(before, "Finish the game first. Then you can share it.");
  if (game.record.guest) return refuse(before, "Only your own games can be shared.");
  const state = await noteCorrection(before, context, game);
  const pages = [{ kind: "share", game: game.slot } as const];
  host.askToShare(shareLines(coach, game.record, host).join("\n"), { type: "show", pages });
  // A terminal cannot tell whether it copied anything, so it always shows the text.
  return silent({ ...state, pages: host.terminal ? pages : [] });
}

export function sharePage(coach: Coach, record: SeededRecord, host: Host): Page | undefined {
  if (!isFinished(record)) return undefined;
  const legend = Object.entries(MARKS).map(
    ([grade, mark]) => `${mark} ${GRADES[grade as Grade].label.toLowerCase()}`,
  );
  return {
    title: "Share",
    blocks: [
      { kind: "quote", lines: shareLines(coach, record, host) },
      text(
        `Copy these lines to a friend; they give away no dice. Each mark is a round's worst decision: ${legend.join(", ")}.`,
      ),
    ],
  };
}

function shareLines(coach: Coach, record: SeededRecord, { address }: Host): string[] {
  const review = coach.review(record);
  const practice = whyPractice(record);
  const marks = record.rounds.map((_, index) => {
    const [worst] = review.decisions
      .filter(({ round }) => round === index + 1)
      .sort((a, b) => b.lost - a.lost);
    return MARKS[worst!.grade];
  });
  return [
    `Poker Dice, ${titleOf(record.seed)}${practice ? ` (practice: ${practice})` : ""}`,
    sentences(`${count(review.score, "point")}.`, luckLine(review)),
    marks.join(""),
    address === undefined
      ? commandFor(record)
      : `${linkTo(address, record.seed)}#${makeFragment(record)}`,
  ];
}

/** The command that deals a friend the same dice, if any can. */
function commandFor(record: SeededRecord): string {
  const { seed } = record;
  if (!followsSeed(record) || printable(seed) !== seed) return "poker-dice";
  return /^\w[\w-]*$/.test(seed)
    ? `poker-dice --seed ${seed}`
    : `poker-dice --seed='${seed.replaceAll("'", "'\\''")}'`;
}
