import type { RuleList } from "@poker-dice/controller";
import { diceTiles, DIE_SIZES, handLines } from "./dice-lines.js";
import { pad, widthOf, wrap } from "./glyphs.js";
import { heading, lineWidth, paragraph, type Layout, type Line } from "./span.js";

const INDENT = 4;
/** The longest title, and a status. */
const TITLE_WIDTH = 54;

type Row = RuleList["rules"][number];

export function ruleLines({ title, rules }: RuleList, layout: Layout): Line[] {
  const { medium, choices } = layout;
  const lines = rules.flatMap((rule, index) => {
    // A listener's number is the one that trains the rule.
    const number = `${(choices ? choices.indexOf(rule.action) : index) + 1}. `.padStart(INDENT);
    return (medium === "screen" ? atAGlance : inFull)(rule, number, layout);
  });
  return [...heading(title), ...lines];
}

/** One line, and the rest once it has been opened. */
function atAGlance(rule: Row, number: string, { width, toggled }: Layout): Line[] {
  const { title, text, why, example, status, cost, action, isTarget = false } = rule;
  const tiles = diceTiles(example.dice);
  const room = Math.min(TITLE_WIDTH, width - INDENT - lineWidth(tiles) - 1);
  const [name = "", ...rest] = wrap(title, room);
  const style = status?.kind === "kept" ? "good" : "warn";
  const remark = status ? ` ${status.text}` : "";
  const fits = rest.length === 0 && widthOf(name + remark) <= room;
  const beside = fits ? remark : "";
  const below = fits ? [] : [[{ text: rest.join(" ") }, { text: remark, style } as const]];
  const closed: Line[] = [
    [
      { text: number + pad(name, room - beside.length), link: { opens: title }, isTarget },
      { text: `${beside} `, style },
      ...tiles,
    ],
    ...below.map(indented),
  ];
  if (toggled?.has(title) === isTarget) return closed;
  const train: Line = [
    { text: "[ Train ]", style: "bold", link: action },
    { text: cost ? `  ${cost}` : "", style: "warn" },
  ];
  const lines = [
    ...paragraph(text, width - INDENT, "bold"),
    ...paragraph(why, width - INDENT),
    ...handLines(example.dice, DIE_SIZES[1]),
    ...paragraph(`${example.text}.`, width - INDENT),
    train,
  ];
  return [...closed, ...lines.map(indented), []];
}

function inFull(rule: Row, number: string, { width }: Layout): Line[] {
  const { title, text, why, example, status, cost } = rule;
  const remarks = [status?.text, cost].filter(Boolean).join(". ");
  const row = { text: `${number}${title}${remarks && `  (${remarks})`}` };
  const hand = example.dice.map(({ face }) => face).join(" ");
  const lines = [text, why, `${hand}: ${example.text}.`].flatMap((words) =>
    paragraph(words, width - INDENT),
  );
  return [[], [row], ...lines.map(indented)];
}

function indented(line: Line): Line {
  return [{ text: " ".repeat(INDENT) }, ...line];
}
