import type { RuleList } from "@poker-dice/controller";
import { heading, paragraph, type Layout, type Line, type Style } from "./span.js";

const INDENT = 4;

/** Each rule under its number. For a listener, that is the number which trains it. */
export function ruleLines({ title, rules }: RuleList, { width, choices }: Layout): Line[] {
  const indented = (text: string, style?: Style): Line[] =>
    paragraph(text, width - INDENT, style).map((line) => [{ text: " ".repeat(INDENT) }, ...line]);
  const lines = rules.flatMap(
    ({ title, text, why, example, standing, kept, action }, index): Line[] => {
      const number = `${(choices ? choices.indexOf(action) : index) + 1}. `.padStart(INDENT);
      return [
        [],
        [
          { text: number + title, style: "bold", action },
          { text: standing ? `  (${standing})` : "", style: kept ? "good" : "warn" },
        ],
        ...indented(text),
        ...indented(why, "dim"),
        ...indented(`${example.dice.join(" ")}: ${example.text}.`, "dim"),
      ];
    },
  );
  return [...heading(title), ...lines];
}
