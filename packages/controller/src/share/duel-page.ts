import type { Review } from "@poker-dice/coach";
import { categoryLabel, replayRecord, type GameRecord } from "@poker-dice/core";
import { isFair, isFinished, type Game } from "../base/game.js";
import { sentences, signed } from "../base/words.js";
import { roundedTerms } from "../coaching/terms.js";
import type { Action } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { text, type Block, type Page } from "../model/page.js";
import { cardsBlock } from "../review/cards.js";
import { caveatOf } from "./caveat.js";
import { friendsOn } from "./friends.js";
import { perfectPlayer, playerOf, type Player } from "./leaderboard.js";

const DECISIVE = 3;

/** The player's finished game set against a friend's, or else against perfect play. */
export async function duelPage(
  context: Coached,
  { record }: Game,
  slot?: string,
): Promise<Page | undefined> {
  const { coach } = context;
  if (!isFinished(record)) return undefined;
  const friend = (await friendsOn(context, record.seed)).find(({ game }) => game.slot === slot);
  const rival =
    slot === undefined
      ? perfectPlayer(coach, record)
      : friend && playerOf(coach, friend.label, friend.game.record);
  if (!rival) return undefined;

  const you = playerOf(coach, "You", record);
  const caveats = [rival, you].map(({ label, record: theirs }) => {
    const caveat = caveatOf(theirs, record);
    return caveat && `${label} ${caveat.long}.`;
  });
  const actions: Action[] = friend
    ? [
        { label: "Rename…", command: { type: "open", page: { kind: "name", friend: slot } } },
        { label: "Remove", command: { type: "remove-friend", friend: friend.game.slot } },
      ]
    : [];
  return {
    title: `You and ${friend ? rival.label : "perfect play"}`,
    blocks: [
      text(sentences(margin(you, rival), ...caveats)),
      ...decisiveRounds(you, rival),
      cardsBlock([
        { name: "You", game: replayRecord(record) },
        { name: "Them", game: replayRecord(rival.record) },
      ]),
    ],
    actions,
  };
}

/** The margin, split into luck and play so that the two add up to it. */
function margin(you: Player, rival: Player): string {
  const lead = you.review.score - rival.review.score;
  const [ours, theirs] = [you, rival].map(({ review }) => roundedTerms(review, 0).lost);
  const play = theirs! - ours!;
  const luck = lead - play;
  const who = (points: number): string => (points > 0 ? "You" : rival.label);
  const [isRace, gap] = [isFair(you.record) && isFair(rival.record), Math.abs(lead)];
  return sentences(
    isRace && (lead === 0 ? "You tied." : `You ${lead > 0 ? "won" : "lost"} by ${gap}.`),
    !isRace && `You scored ${you.review.score}, and ${rival.label} ${rival.review.score}.`,
    luck === 0 ? "Luck was even." : `${who(luck)} had the better luck, by ${Math.abs(luck)}.`,
    !isRace && `Your choices cost ${ours}, and theirs ${theirs}.`,
    isRace &&
      (play === 0
        ? "You played equally well."
        : `${who(play)} played better, by ${Math.abs(play)}.`),
  );
}

/** The rounds that moved the two expected scores furthest apart, and how much of that was choice. */
function decisiveRounds(you: Player, rival: Player): Block[] {
  const change = ({ par, decisions }: Review, round: number): { total: number; lost: number } => {
    const after = (last: number): number =>
      decisions.findLast((each) => each.round === last)?.expected ?? par;
    return {
      total: after(round) - after(round - 1),
      lost: decisions.reduce((sum, each) => sum + (each.round === round ? each.lost : 0), 0),
    };
  };
  const taken = (record: GameRecord, round: number): string => {
    const category = record.rounds[round - 1]!.category!;
    return `${categoryLabel(category)} ${replayRecord(record).getCategoryScore(category)}`;
  };
  const rows = you.record.rounds
    .map((_, index) => {
      const [a, b] = [change(you.review, index + 1), change(rival.review, index + 1)];
      return {
        round: index + 1,
        swing: Math.round(a.total - b.total),
        choices: Math.round(b.lost - a.lost),
      };
    })
    .filter(({ swing }) => swing !== 0)
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, DECISIVE)
    .map(({ round, swing, choices }) => ({
      cells: [
        `${round}`,
        taken(you.record, round),
        taken(rival.record, round),
        signed(swing - choices),
        signed(choices),
      ],
    }));
  const columns = [
    { label: "Round", numeric: true },
    { label: "You" },
    { label: "Them" },
    { label: "By luck", numeric: true },
    { label: "By choices", numeric: true },
  ];
  if (rows.length === 0) return [];
  return [
    { kind: "grid", title: "The rounds that decided it", columns, rows },
    text("The last two columns are the points that you gained on them in that round."),
  ];
}
