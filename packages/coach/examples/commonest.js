// Holds the commonest face, then takes the most points. Try: poker-dice measure commonest.js
export default function bot({ dice, rollsLeft, points }) {
  const groups = [6, 5, 4, 3, 2, 1].map((face) => dice.filter((die) => die === face));
  const [hold] = groups.sort((a, b) => b.length - a.length);
  if (rollsLeft > 0 && hold.length < 5) return { hold };
  return { category: Object.keys(points).sort((a, b) => points[b] - points[a])[0] };
}
