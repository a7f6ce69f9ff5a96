import type { RuleList } from "@poker-dice/controller";
import { pad } from "./glyphs.js";
import { diceSpans } from "./move-lines.js";
import { heading, paragraph, type Layout, type Line, type Span, type Style } from "./span.js";

const INDENT = 4;
/** The longest title. With the dice and a status, a row then just fills an 80-column page. */
const TITLE_WIDTH = 43;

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
function atAGlance(rule: Row, number: string, { width, opened }: Layout): Line[] {
  const { title, example, status, cost, action } = rule;
  const row: Line = [
    { text: number + pad(title, TITLE_WIDTH), action, opens: title },
    ...diceSpans(example.dice),
    { text: status ? ` ${status.text}` : "", style: status?.kind === "kept" ? "good" : "warn" },
  ];
  if (!opened?.has(title)) return [row];
  const train: Span[] = [
    { text: "[ Train ]", style: "bold", action },
    { text: cost ? `  ${cost}` : "", style: "warn" },
  ];
  return [row, ...explanation(rule, width), indented(train), []];
}

function inFull(rule: Row, number: string, { width }: Layout): Line[] {
  const remarks = [rule.status?.text, rule.cost].filter(Boolean).join(". ");
  const row = { text: `${number}${rule.title}${remarks && `  (${remarks})`}` };
  return [[], [row], ...explanation(rule, width)];
}

function explanation({ text, why, example }: Row, width: number): Line[] {
  const lines = (words: string, style?: Style): Line[] =>
    paragraph(words, width - INDENT, style).map(indented);
  const hand = example.dice.map(({ face }) => face).join(" ");
  return [...lines(text), ...lines(why, "dim"), ...lines(`${hand}: ${example.text}.`, "dim")];
}

function indented(line: Line): Line {
  return [{ text: " ".repeat(INDENT) }, ...line];
}
