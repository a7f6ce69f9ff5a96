import type { Moves } from "@poker-dice/controller";
import { diceTiles } from "./dice-lines.js";
import { pad } from "./glyphs.js";
import { heading, paragraph, type Layout, type Line, type Span } from "./span.js";

const BAR_WIDTH = 30;
const FIGURE_WIDTH = 8;

/** Each move's bars differ in shape as well as in colour. */
const LOOKS = [
  { block: "█", style: "good" },
  { block: "░", style: "warn" },
] as const;

export function moveLines({ title, moves, caption, pairs }: Moves, layout: Layout): Line[] {
  if (layout.medium === "speech") {
    const said = pairs.map(({ label, bars }) => {
      const figures = bars.map(({ text }, side) => `${moves[side]!.label}, ${text}`);
      return `${label}: ${figures.join("; ")}.`;
    });
    const hand = moves[0]!.dice.map(({ face }) => face).join(" ");
    return [`${title}: ${hand}. ${caption}:`, ...said].flatMap((text) =>
      paragraph(text, layout.width),
    );
  }
  const bar = (side: number, length: number): Span => {
    const { block, style } = LOOKS[side]!;
    return { text: block.repeat(length), style };
  };
  const labelWidth = Math.max(...pairs.map(({ label }) => label.length)) + 2;
  const barWidth = Math.min(BAR_WIDTH, layout.width - labelWidth - FIGURE_WIDTH);
  return [
    ...heading(title),
    ...moves.map(({ label, dice }, side): Line => [
      bar(side, 2),
      { text: "  " },
      ...(layout.medium === "screen"
        ? diceTiles(dice)
        : // As in a game's record.
          dice.map(({ face, kept }) => ({ text: kept ? `[${face}]` : ` ${face} ` }))),
      { text: `  ${label}`, style: "bold" },
    ]),
    [],
    [{ text: caption, style: "dim" }],
    ...pairs.flatMap(({ label, bars }) =>
      bars.map(({ share, text }, side): Line => [
        { text: pad(side === 0 ? label : "", labelWidth) },
        bar(side, share && Math.max(1, Math.round(share * barWidth))),
        { text: share > 0 ? ` ${text}` : text },
      ]),
    ),
  ];
}
