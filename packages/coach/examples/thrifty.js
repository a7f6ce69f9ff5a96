// Rolls for straights too, and spends a category only on a hand that beats what it usually brings.
// Try: poker-dice measure thrifty.js
const SINGLES = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const RUNS = [
  [2, 3, 4, 5],
  [3, 4, 5, 6],
  [1, 2, 3, 4],
];
const USUAL = {
  "three-of-a-kind": 21,
  "four-of-a-kind": 22,
  "full-house": 23,
  "small-straight": 24,
  "large-straight": 26,
  "five-of-a-kind": 12,
  chance: 22,
};

export default function bot({ dice, rollsLeft, points }) {
  // A Single's points count half as much again, for the bonus.
  const gain = (id) =>
    id in USUAL ? points[id] - USUAL[id] : 1.5 * (points[id] - 2.3 * (SINGLES.indexOf(id) + 1));
  const [category] = Object.keys(points).sort((a, b) => gain(b) - gain(a));
  const isMade = ["five-of-a-kind", "large-straight", "full-house"].some((id) => points[id] > 0);
  if (rollsLeft === 0 || isMade) return { category };

  const run = RUNS.find((faces) => faces.every((face) => dice.includes(face)));
  if (run && "large-straight" in points) return { hold: run };
  if (points["small-straight"] > 0) return { category };

  const worth = (group) => group.length + (SINGLES[group[0] - 1] in points ? 0.5 : 0);
  const groups = [6, 5, 4, 3, 2, 1].map((face) => dice.filter((die) => die === face));
  const [hold] = groups.sort((a, b) => worth(b) - worth(a));
  return hold.length < 5 ? { hold } : { category };
}
