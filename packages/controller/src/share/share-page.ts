import { replayRecord } from "@poker-dice/core";
import { isFinished, whyPractice, type Game, type SeededRecord } from "../base/game.js";
import { hasOwnDice, isDrawn } from "../base/seeds.js";
import { count, GRADES, sentences, titleOf } from "../base/words.js";
import type { Action, ShareWay } from "../model/command.js";
import type { Context } from "../model/context.js";
import type { Derived } from "../model/derived.js";
import { text, type Page } from "../model/page.js";
import { makeFragment } from "./fragment.js";
import { linkTo } from "./link.js";
import { OWN_NAME, readName } from "./names.js";
import { hasLink } from "./share.js";

const WAYS: Readonly<Record<ShareWay, string>> = { copy: "Copy", send: "Send…" };
const THIS_COMPUTER = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** @param story Nothing, until the coach has loaded. The score and the link need none. */
export async function sharePage(
  context: Context,
  { record }: Game,
  story: Derived["story"],
  offersName = false,
): Promise<Page | undefined> {
  if (!isFinished(record)) return undefined;
  const { address = "", terminal, shareWays = [] } = context.host;
  const name = (await readName(context, OWN_NAME))?.name ?? "";
  const url = `${linkTo(address, record.seed)}#${makeFragment(record, name)}`;
  // With no web app to point to, it is a command, which Play a Seed also reads.
  const link = hasLink(record) ? [address ? url : `poker-dice "${url}"`] : [];
  const lines = resultLines(record, story);
  // In a terminal the lines are copied from the screen.
  const shown = terminal ? link : link.map(() => `${address.replace(/^https?:\/\//, "")}…`);
  const words = sentences(
    link.length > 0 &&
      `The link lets a friend race your game${name && `, and says that it is from ${name}`}.`,
    link.length > 0 && THIS_COMPUTER.test(address) && "It opens only on this computer.",
    "These lines give away no dice.",
    offersName && !name && "Add your name, if you like.",
  );
  const naming: Action = {
    label: name ? "Change Name…" : "Add Name…",
    command: { type: "open", page: { kind: "name" } },
  };
  return {
    title: "Share",
    blocks: [{ kind: "quote", lines: [...lines, ...shown] }, text(words)],
    actions: [
      ...shareWays.map((way): Action => ({
        label: WAYS[way],
        command: { type: "share-text", way, text: [...lines, ...link].join("\n") },
      })),
      ...(link.length > 0 ? [naming] : []),
    ],
  };
}

function resultLines(record: SeededRecord, story: Derived["story"]): string[] {
  const { seed } = record;
  const practice = !hasOwnDice(record) && whyPractice(record);
  return [
    `Poker Dice${isDrawn(seed) ? "" : `, ${titleOf(seed)}`}${practice ? ` (practice: ${practice})` : ""}`,
    sentences(`${count(replayRecord(record).getScore(), "point")}.`, story && `${story.verdict}.`),
    ...(story ? [story.grades.map((grade) => GRADES[grade].mark).join("")] : []),
  ];
}
