import type { Coach, Grade } from "@poker-dice/coach";
import { followsSeed } from "@poker-dice/core";
import { isFinished, whyPractice, type Game, type SeededRecord } from "../base/game.js";
import { count, GRADES, printable, sentences, titleOf } from "../base/words.js";
import { luckLine } from "../coaching/terms.js";
import type { Coached, Context } from "../model/context.js";
import { text, type Page } from "../model/page.js";
import { refuse, silent, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { makeFragment } from "./fragment.js";
import { linkTo } from "./friends.js";

/** They differ in shape, and not only in colour. */
const MARKS: Readonly<Record<Grade, string>> = {
  best: "🟢",
  slip: "🟨",
  error: "🔶",
  blunder: "❌",
};

export function share(state: State, { coach, host }: Coached, { slot, record }: Game): Result {
  if (!isFinished(record)) return refuse(state, "Finish the game first. Then you can share it.");
  if (record.guest) return refuse(state, "Only your own games can be shared.");
  const pages = [
    ...state.pages.filter(({ kind }) => kind !== "share"),
    { kind: "share", game: slot } as const,
  ];
  const text = shareLines(coach, record, host).join("\n");
  return silent({ ...state, pages }, { type: "share", text, show: { type: "show", pages } });
}

export function sharePage(
  coach: Coach,
  record: SeededRecord,
  host: Context["host"],
): Page | undefined {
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

function shareLines(coach: Coach, record: SeededRecord, { address }: Context["host"]): string[] {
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
