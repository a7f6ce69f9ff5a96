import { spaces, type Line, type Span } from "../text/span.js";
import { COLOURS } from "../text/theme.js";

const SHAPES = "*+o~";
/** One cell in this many has a piece. */
const SPARSENESS = 9;

/** Confetti that falls through a box as `party` goes from 0 to 1. It is the same every time. */
export function confetti(width: number, height: number, party: number | undefined): Line[] {
  if (party === undefined) return [];
  const fallen = Math.floor((party * 2 + 0.5) * height);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): Span => {
      const row = fallen - y;
      const noise = Math.floor(Math.abs(Math.sin(x * 12.9 + row * 78.2)) * 43758);
      if (row < 0 || row > 1.5 * height || noise % SPARSENESS > 0) return spaces(1);
      const fg = COLOURS.confetti[noise % COLOURS.confetti.length];
      return { text: SHAPES[noise % SHAPES.length]!, style: { fg, bold: true } };
    }),
  );
}
