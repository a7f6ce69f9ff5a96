import type { Coach, Review } from "@poker-dice/coach";
import { categoryLabel, followsSeed, replayRecord, type GameRecord } from "@poker-dice/core";
import { sentences } from "../base/words.js";
import { perfectGame, roundedTerms, signed } from "../coaching/terms.js";
import { text, type Block } from "../model/page.js";
import { cardsBlock } from "../review/cards.js";

const DECISIVE = 3;

/** The player's finished game and a friend's on the same seed. */
export interface Duel {
  readonly mine: GameRecord;
  readonly theirs: GameRecord;
}

export function duelBlocks(coach: Coach, { mine, theirs }: Duel): Block[] {
  const [you, friend] = [coach.review(mine), coach.review(theirs)];
  const perfect = perfectGame(coach, mine);
  const columns = [
    { name: "You", game: replayRecord(mine), ...roundedTerms(you, 1) },
    { name: "Friend", game: replayRecord(theirs), ...roundedTerms(friend, 1) },
    ...(perfect
      ? [
          {
            name: "Perfect",
            game: perfect,
            luck: perfect.getScore() - roundedTerms(you, 1).par,
            lost: 0,
          },
        ]
      : []),
  ];
  const remarks = sentences(
    followsSeed(theirs) &&
      opening(mine) !== opening(theirs) &&
      "Your dice differed: one game was dealt by an older Poker Dice.",
    !followsSeed(theirs) && "Your friend's dice were not this seed's.",
    theirs.hinted && "Your friend had the coach's help.",
    theirs.repeated && "Your friend had played these dice before.",
    mine.hinted && "You had the coach's help.",
  );
  return [
    text(sentences(verdict(you, friend), remarks), "Against your friend"),
    {
      kind: "grid",
      title: "",
      columns: [
        { label: "Result" },
        ...columns.map(({ name }) => ({ label: name, numeric: true })),
      ],
      rows: [
        { cells: ["Score", ...columns.map(({ game }) => `${game.getScore()}`)], strong: true },
        { cells: ["Luck", ...columns.map(({ luck }) => signed(luck))] },
        { cells: ["Points lost", ...columns.map(({ lost }) => lost.toFixed(1))] },
      ],
    },
    ...decisiveRounds({ mine, theirs }, you, friend),
    cardsBlock(columns),
  ];
}

function verdict(you: Review, friend: Review): string {
  const [lead, edge] = [
    you.score - friend.score,
    Number(friend.lost.toFixed(1)) - Number(you.lost.toFixed(1)),
  ];
  const who = (mine: boolean): string => (mine ? "you" : "your friend");
  const result = lead === 0 ? "You tied" : `You ${lead > 0 ? "won" : "lost"} by ${Math.abs(lead)}`;
  if (Math.abs(edge) < 0.05) return `${result}, and you played equally well.`;
  const agrees = lead * edge > 0;
  return `${result}, ${agrees ? "and" : "but"} ${who(edge > 0)} played better, by ${Math.abs(edge).toFixed(1)} points${agrees ? "" : `: ${who(edge < 0)} had the luck`}.`;
}

/** The rounds that moved the two expected scores furthest apart, and how much of that was choice. */
function decisiveRounds({ mine, theirs }: Duel, you: Review, friend: Review): Block[] {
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
  const rows = mine.rounds
    .map((_, index) => {
      const [a, b] = [change(you, index + 1), change(friend, index + 1)];
      return { round: index + 1, swing: a.total - b.total, choices: b.lost - a.lost };
    })
    .filter(({ swing }) => Math.abs(swing) >= 0.05)
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, DECISIVE)
    .map(({ round, swing, choices }) => ({
      cells: [
        `${round}`,
        taken(mine, round),
        taken(theirs, round),
        signed(swing - choices),
        signed(choices),
      ],
    }));
  const columns = [
    { label: "Round", numeric: true },
    { label: "You" },
    { label: "Friend" },
    { label: "By luck", numeric: true },
    { label: "By choices", numeric: true },
  ];
  if (rows.length === 0) return [];
  return [
    { kind: "grid", title: "The rounds that decided it", columns, rows },
    text("The last two columns are the points that you gained on your friend in that round."),
  ];
}

/** Every round opens alike for two games on one seed, unless they had different dealers. */
function opening({ rounds }: GameRecord): string {
  return rounds.map(({ rolls }) => rolls[0]!.dice.toSorted()).join();
}
