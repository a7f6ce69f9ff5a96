import type { Coach, Review } from "@poker-dice/coach";
import { isFair, isFinished, type Game, type SeededRecord } from "../base/game.js";
import { listed, sentences, signed } from "../base/words.js";
import { reviewOf } from "../coaching/final-hands.js";
import { perfectPlay } from "../coaching/perfect-play.js";
import { roundedTerms } from "../coaching/terms.js";
import type { PageRef } from "../model/command.js";
import type { Coached } from "../model/context.js";
import { text, type Block, type Grid } from "../model/page.js";
import { withCaveat } from "./caveat.js";
import { firstFinished, friendsOn, scoresBlocks, type Friend } from "./friends.js";

/** Somebody's finished game on the seed, as the coach sees it. */
export interface Player {
  readonly label: string;
  readonly record: SeededRecord;
  readonly review: Review;
  /** Set unless it is the player's game, or perfect play. */
  readonly friend?: Friend;
}

export function playerOf(
  coach: Coach,
  label: string,
  record: SeededRecord,
  friend?: Friend,
): Player {
  return { label, record, review: reviewOf(coach, record), friend };
}

/** Every friend on a seed, best play first. */
export async function reviewedFriends(context: Coached, seed: string): Promise<Player[]> {
  return (await friendsOn(context, seed))
    .map((friend) => playerOf(context.coach, friend.label, friend.game.record, friend))
    .sort(byPlay);
}

/** What leads a game's Review, if friends have played its seed. */
export async function friendsBlocks(context: Coached, game: Game): Promise<Block[]> {
  const { coach, library } = context;
  const { seed, guest } = game.record;
  const mine = guest ? firstFinished((await library.attempts(seed)).played) : game;
  if (!mine) return [];
  if (!isFinished(mine.record)) return scoresBlocks(await friendsOn(context, seed), mine.record);
  const friends = await reviewedFriends(context, seed);
  if (friends.length === 0) return [];

  const you = playerOf(coach, "You", mine.record);
  const people = [you, ...friends].sort(byPlay);
  const perfect = perfectPlayer(coach, mine.record);
  const row = (player: Player): Grid["rows"][number] => {
    const { luck, lost } = roundedTerms(player.review, 0);
    const page: PageRef = { kind: "duel", game: mine.slot, friend: player.friend?.game.slot };
    return {
      cells: [
        withCaveat(player.label, player.record, mine.record),
        `${player.review.score}`,
        signed(luck),
        `${lost}`,
      ],
      strong: player === you,
      action:
        player === you
          ? undefined
          : { label: `Compare with ${player.label}`, command: { type: "open", page } },
    };
  };
  return [
    text(
      summaryOf(
        people.filter(({ record }) => isFair(record)),
        you,
      ),
      "Friends",
    ),
    {
      kind: "grid",
      title: "",
      columns: [
        { label: "Player", free: true },
        ...["Score", "Luck", "Choices cost"].map((label) => ({ label, numeric: true })),
      ],
      rows: [...(perfect ? [perfect] : []), ...people].map(row),
    },
  ];
}

/** @param people Only first attempts without help are said to have played best. */
function summaryOf(people: readonly Player[], you: Player): string {
  if (people.length < 2) return "Only first attempts without help can win.";
  // Figures that are shown alike are a tie, as they are in a comparison.
  const lost = ({ review }: Player): number => roundedTerms(review, 0).lost;
  const luck = ({ review }: Player): number => roundedTerms(review, 0).luck;
  const [leastLost, mostLuck] = [Math.min(...people.map(lost)), Math.max(...people.map(luck))];
  const best = people.filter((player) => lost(player) === leastLost);
  const luckiest = people.filter((player) => luck(player) === mostLuck);
  const names = (players: readonly Player[], yours: string): string =>
    listed([
      ...(players.includes(you) ? [yours] : []),
      ...players.filter((player) => player !== you).map(({ label }) => label),
    ]);
  const lucky = names(luckiest, "you");
  const played = best.length === people.length ? "equally well" : "best";
  const fared = luckiest.length === people.length ? "the same luck" : "the most luck";
  const ahead = people.filter((player) => lost(player) < lost(you)).length;
  const friends = people.length - 1;
  return sentences(
    `${names(best, "You")} played ${played}, and ${lucky === names(best, "you") ? "" : `${lucky} `}had ${fared}.`,
    people.includes(you) &&
      friends > 1 &&
      ahead > 0 &&
      `${ahead === friends ? "All your" : `${ahead} of your ${friends}`} friends played better than you.`,
  );
}

function byPlay(a: Player, b: Player): number {
  return a.review.lost - b.review.lost;
}

/** Perfect play on a finished game's dice, if a seed dealt them. */
export function perfectPlayer(coach: Coach, mine: SeededRecord): Player | undefined {
  const rounds = perfectPlay(coach, mine)?.rounds;
  return rounds && playerOf(coach, "Perfect play", { seed: mine.seed, rounds });
}
