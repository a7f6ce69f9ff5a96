import { PLAYBOOK_PREAMBLE, type Coach } from "@poker-dice/coach";
import { count, sentences } from "../base/words.js";
import { nextLesson, ruleCosts, type RuleCost } from "../coaching/rule-costs.js";
import {
  levelOf,
  LEVELS,
  RATED,
  reviewAll,
  strengthOf,
  type Reviewed,
} from "../coaching/strength.js";
import { button } from "../model/actions.js";
import { text, type Block, type Page } from "../model/page.js";
import type { Entry } from "../store/listing.js";
import { perGame, ruleLists, trainRule } from "./rule-list.js";

/** With fewer games than this the strength is only a guess. */
const FEW = 3;

/** The page, and the costs that it shows. @param entries Oldest first. */
export function playbook(
  coach: Coach,
  entries: readonly Entry[],
): { page: Page; costs: RuleCost[]; next?: RuleCost } {
  const games = reviewAll(coach, entries.filter(({ ranked }) => ranked).slice(-RATED));
  const costs = ruleCosts(games.map(({ review }) => review));
  const next = nextLesson(costs);
  const { label, command } = button("train");
  const page: Page = {
    title: "Playbook",
    wide: true,
    blocks: [
      ...(games.length > 0 ? [rating(games), lesson(next)] : [text(NO_GAMES)]),
      text(PLAYBOOK_PREAMBLE.join(" "), "The card"),
      ...ruleLists(costs),
    ],
    actions: [next ? trainRule(next.rule) : { label, command }],
  };
  return { page, costs, next };
}

const NO_GAMES =
  "These rules of thumb play nearly as well as the coach. Once you finish a game on a new seed, with no help from the coach, this page shows your strength and the rule to learn first.";

function rating(games: readonly Reviewed[]): Block {
  const { strength, lost, standardError } = strengthOf(games);
  const above = LEVELS[LEVELS.findIndex(([name]) => name === levelOf(lost)) - 1];
  const { par } = games[0]!.review;
  const rated = count(games.length, "ranked game");
  return text(
    sentences(
      "That is your average with the luck taken out,",
      games.length < FEW || standardError === undefined
        ? `a rough guess from only ${rated}.`
        : `give or take ${Math.ceil(2 * standardError)}, over your last ${rated}.`,
      above
        ? `${above[0]} starts at ${(par - above[1]).toFixed(1)}.`
        : `Perfect play's is ${par.toFixed(1)}.`,
    ),
    `Strength ${strength.toFixed(1)}: ${levelOf(lost)}`,
  );
}

function lesson(next: RuleCost | undefined): Block {
  if (!next)
    return text(
      "What you still lose is in finer points, which Review explains.",
      "You keep to the card",
    );
  const { rule, lost } = next;
  return text(
    `${rule.text} Breaking this rule costs you ${perGame(lost)}.`,
    `Learn next: ${rule.title}`,
  );
}
