import { byTheBook, type Position, type Rule } from "@poker-dice/coach";
import { CATEGORIES, categoryLabel, type Category } from "@poker-dice/core";
import { choiceLabel, listed, points } from "../base/words.js";
import { phraseOf } from "../coaching/choices.js";
import { pictureOf } from "../coaching/moves-picture.js";
import type { RuleCost } from "../coaching/rule-costs.js";
import type { Action } from "../model/command.js";
import type { RuleList } from "../model/page.js";

const LISTS: Readonly<Record<Rule["when"], string>> = {
  rolling: "With rolls left: the first that applies",
  scoring: "With no roll left: the first that applies",
};

/** The two lists, with what each rule costs the player. */
export function ruleLists(
  costs: readonly RuleCost[],
  next?: RuleCost,
  target?: string,
): RuleList[] {
  return Object.entries(LISTS).map(([when, title]) => ({
    kind: "rules",
    title,
    rules: costs
      .filter(({ rule }) => rule.when === when)
      .map(({ rule, lost, kept }) => ({
        title: rule.title,
        text: rule.text,
        why: rule.why,
        example: {
          dice: pictureOf(rule.example, byTheBook(rule.example).choice),
          text: exampleText(rule.example),
        },
        cost: lost > 0 && !kept ? `Costs you ${points(lost)} a game` : undefined,
        status: rule === next?.rule ? NEXT : kept ? KEPT : undefined,
        action: trainRule(rule),
        isTarget: rule.id === target,
      })),
  }));
}

const NEXT = { kind: "next", text: "Learn next" } as const;
const KEPT = { kind: "kept", text: "You keep it" } as const;

export function trainRule({ id, title }: Rule): Action {
  return { label: `Train: ${title}`, command: { type: "train", rule: id } };
}

/** "Hold 3 3, with Sixes used". */
function exampleText(position: Position): string {
  const { used, singles } = position;
  const { rule, choice } = byTheBook(position);
  const open = CATEGORIES.filter((category) => !used.includes(category));
  const names = (categories: readonly Category[]): string => listed(categories.map(categoryLabel));
  const context = [
    used.length > 0 &&
      (open.length < used.length ? `only ${names(open)} open` : `${names(used)} used`),
    byTheBook({ ...position, singles: 0 }).rule !== rule && `${singles} toward the bonus`,
  ].filter(Boolean);
  const move = "category" in choice ? `Take ${phraseOf(position, choice)}` : choiceLabel(choice);
  return context.length > 0 ? `${move}, with ${context.join(", and ")}` : move;
}
