import type { Grade } from "@poker-dice/coach";
import {
  isFinished,
  whyNotShare,
  whyPractice,
  type Game,
  type SeededRecord,
} from "../base/game.js";
import { hasOwnDice, isTyped } from "../base/seeds.js";
import { count, GRADES, sentences, titleOf } from "../base/words.js";
import { reviewOf } from "../coaching/final-hands.js";
import { roundGrades } from "../coaching/story.js";
import { luckLine } from "../coaching/terms.js";
import type { Action, PageRef, ShareWay } from "../model/command.js";
import type { Coached, Context } from "../model/context.js";
import { text, type Page } from "../model/page.js";
import { refuse, silent, type Result } from "../model/result.js";
import type { State } from "../model/state.js";
import { makeFragment } from "./fragment.js";
import { linkTo } from "./link.js";
import { mayBeUnread, noteName, OWN_NAME, readName } from "./names.js";

/** They differ in shape, and not only in colour. */
const MARKS: Readonly<Record<Grade, string>> = {
  best: "🟢",
  slip: "🟨",
  error: "🔶",
  blunder: "❌",
};

const WAYS: Readonly<Record<ShareWay, string>> = { copy: "Copy", send: "Send…" };

export async function share(
  state: State,
  context: Context,
  { slot, record }: Game,
): Promise<Result> {
  const trouble = whyNotShare(record);
  if (trouble) return refuse(state, trouble);
  // The note that there is no name is what keeps the offer from coming again.
  const offersName =
    hasLink(record) && !(await readName(context, OWN_NAME)) && !mayBeUnread(context);
  const page: PageRef = { kind: "share", game: slot, offersName };
  return silent(
    { ...state, pages: [...state.pages.filter(({ kind }) => kind !== "share"), page] },
    ...(offersName ? [noteName(OWN_NAME, { at: 0, name: "" })] : []),
  );
}

export async function sharePage(
  context: Coached,
  { record }: Game,
  offersName = false,
): Promise<Page | undefined> {
  if (!isFinished(record)) return undefined;
  const name = (await readName(context, OWN_NAME))?.name ?? "";
  const lines = shareLines(context, record, name);
  const legend = Object.entries(MARKS).map(
    ([grade, mark]) => `${mark} ${GRADES[grade as Grade].label.toLowerCase()}`,
  );
  const words = sentences(
    offersName && !name && "Add your name, if you like, and it will stand in your friends' tables.",
    hasLink(record) && name && `The link says that it is from ${name}.`,
    `These lines give away no dice. Each mark is a round's worst decision: ${legend.join(", ")}.`,
  );
  const naming: Action = {
    label: name ? "Change Name…" : "Add Name…",
    command: { type: "open", page: { kind: "name" } },
  };
  return {
    title: "Share",
    blocks: [{ kind: "quote", lines }, text(words)],
    actions: [
      ...(context.host.shareWays ?? []).map((way): Action => ({
        label: WAYS[way],
        command: { type: "hand-over", way, text: lines.join("\n") },
      })),
      ...(hasLink(record) ? [naming] : []),
    ],
  };
}

function shareLines({ coach, host }: Coached, record: SeededRecord, name: string): string[] {
  const review = reviewOf(coach, record);
  const practice = !hasOwnDice(record) && whyPractice(record);
  const marks = roundGrades(review).map((grade) => MARKS[grade]);
  const link = `${linkTo(host.address ?? "", record.seed)}#${makeFragment(record, name)}`;
  return [
    `Poker Dice, ${titleOf(record.seed)}${practice ? ` (practice: ${practice})` : ""}`,
    sentences(`${count(review.score, "point")}.`, luckLine(review)),
    marks.join(""),
    // With no web app to point to, it is a command, which Play a Seed also reads.
    ...(hasLink(record) ? [host.address ? link : `poker-dice "${link}"`] : []),
  ];
}

/** A seed that was made up for real dice deals nobody those. */
function hasLink(record: SeededRecord): boolean {
  return !hasOwnDice(record) && !isTyped(record.seed);
}
