// Statistics on a dealer's dice, over many games.

/** Every die that a game of the assignment can throw, as round, roll and k. */
export const PLACES = Array.from({ length: 195 }, (_, n) => [
  Math.floor(n / 15) + 1,
  (Math.floor(n / 5) % 3) + 1,
  (n % 5) + 1,
]);

const GAMES = 2000;
/** Two fair dice exceed this one time in 50 million, and a test below compares 19,000 pairs. */
const LIMIT = 105;

export const DATES = (n) => new Date(Date.UTC(2027, 0, 1 + n)).toISOString().slice(0, 10);
export const NUMBERED = (n) => `d6-measure-${n}`;

/** For each place, its face less one in each game. */
export function facesOf(dealer, seedOf) {
  const faces = PLACES.map(() => new Uint8Array(GAMES));
  for (let game = 0; game < GAMES; game++) {
    const deal = dealer(seedOf(game));
    PLACES.forEach((place, at) => (faces[at][game] = deal(...place) - 1));
  }
  return faces;
}

/** Pearson's test of two runs of faces, against all 36 pairs being equally likely. */
function areRelated(one, other) {
  const counts = new Uint32Array(36);
  for (let at = 0; at < one.length; at++) counts[one[at] * 6 + other[at]]++;
  const expected = one.length / 36;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0) > LIMIT;
}

/** How many places depend on an earlier one of their game. */
export const withinGames = (faces) =>
  faces.filter((one, at) => faces.slice(0, at).some((other) => areRelated(one, other))).length;

/** How many places depend on themselves in the game before. */
export const acrossGames = (faces) =>
  faces.filter((run) => areRelated(run.subarray(1), run.subarray(0, -1))).length;
