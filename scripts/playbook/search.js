// @ts-check
// Looks for a better Playbook. After `npm run build`: node scripts/playbook/search.js [GAMES]
// On the positions that the Playbook itself meets, it prints what each rule saves a game, and then adds the
// best candidates one by one. A changed Playbook meets other positions, so confirm a gain with figures.js.
import { findOption, lossOf } from "../../packages/coach/dist/decision.js";
import { byTheBook } from "../../packages/coach/dist/index.js";
import { Hand } from "../../packages/coach/dist/playbook/hand.js";
import { ROLLING } from "../../packages/coach/dist/playbook/rolling.js";
import { SCORING } from "../../packages/coach/dist/playbook/scoring.js";
import { coach } from "../../packages/coach/test/course.js";
import { CONDITIONS, ROLLING_MOVES, SCORING_MOVES } from "./candidates.js";

/** @typedef {import("./candidates.js").Candidate} Candidate */
/** A rule's loss in each position, or `NaN` where it has no move. @typedef {{ id: string, losses: number[] }} Column */

const ADDITIONS = 4;
const games = Number(process.argv[2] ?? 1000);

/** @type {import("../../packages/coach/dist/index.js").Position[]} */
const met = [];
coach.measure((position) => (met.push(position), byTheBook(position).choice), { games });

search("With rolls left", ROLLING, ROLLING_MOVES);
search("With none", SCORING, SCORING_MOVES);

/**
 * @param {string} title
 * @param {readonly Candidate[]} rules
 * @param {Candidate[]} moves
 */
function search(title, rules, moves) {
  const positions = met.filter((position) =>
    rules.some(({ id }) => id === byTheBook(position).rule),
  );
  const cases = positions.map((position) => ({
    position,
    hand: new Hand(position),
    options: coach.rank(position),
  }));
  /** @type {(rule: Candidate) => Column} */
  const columnOf = ({ id, move }) => ({
    id,
    losses: cases.map(({ hand, options }) => {
      const choice = move(hand);
      const option = choice && findOption(options, choice);
      return option ? lossOf(options, option) : NaN;
    }),
  });
  /** In each position, the place of the first rule with a move, and its loss. @param {Column[]} book */
  const play = (book) =>
    cases.map((_, at) => {
      const place = book.findIndex(({ losses }) => !Number.isNaN(losses[at]));
      return { place, loss: book[place]?.losses[at] ?? 0 };
    });
  /** @param {Column[]} book */
  const lostBy = (book) => play(book).reduce((sum, { loss }) => sum + loss, 0) / games;

  const book = rules.map(columnOf);
  const lost = lostBy(book);
  console.log(`\n${title}, the Playbook loses ${lost.toFixed(2)} a game. Each rule saves:`);
  for (const column of book.slice(0, -1))
    console.log((lostBy(book.filter((each) => each !== column)) - lost).toFixed(2), column.id);

  const columns = moves.map(columnOf);
  const conditions = CONDITIONS.map(({ id, holds }) => ({
    id,
    met: cases.map(({ hand, position }) => holds(hand, position)),
  }));
  console.log("The best additions would save:");
  for (let added = 0; added < ADDITIONS; added++) {
    const played = play(book);
    const tries = columns.flatMap((column) =>
      conditions.map((condition) => ({
        column,
        condition,
        ...bestPlace(played, column.losses, condition.met),
      })),
    );
    const { column, condition, place, gain } = tries.reduce((a, b) => (b.gain > a.gain ? b : a));
    const id = `${column.id} (${condition.id})`;
    console.log((gain / games).toFixed(2), `${id}, before ${book[place]?.id}`);
    book.splice(place, 0, {
      id,
      losses: column.losses.map((loss, at) => (condition.met[at] ? loss : NaN)),
    });
  }
}

/**
 * Where a new rule saves most. It takes over the positions of the rules after it.
 * @param {{ place: number, loss: number }[]} played
 * @param {number[]} losses
 * @param {boolean[]} applies
 */
function bestPlace(played, losses, applies) {
  /** @type {number[]} */
  const gains = [];
  played.forEach(({ place, loss }, at) => {
    const gain = loss - (losses[at] ?? NaN);
    if (applies[at] && gain) gains[place] = (gains[place] ?? 0) + gain;
  });
  let [best, gain] = [{ place: 0, gain: 0 }, 0];
  for (let place = gains.length - 1; place >= 0; place--) {
    gain += gains[place] ?? 0;
    if (gain > best.gain) best = { place, gain };
  }
  return best;
}
