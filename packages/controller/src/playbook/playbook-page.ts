import { PLAYBOOK_PREAMBLE, type Coach } from "@poker-dice/coach";
import { ruleset } from "@poker-dice/core";
import { count, sentences } from "../base/words.js";
import { costPerGame, ratedGames } from "../coaching/progress.js";
import { nextLesson, ruleCosts, type RuleCost } from "../coaching/rule-costs.js";
import { levelOf, scaleOf, type Reviewed } from "../coaching/strength.js";
import { ruleButton } from "../model/actions.js";
import { text, type Block, type Page } from "../model/page.js";
import type { Entry } from "../store/listing.js";
import { ruleLists, trainRule } from "./rule-list.js";

/** So many of the costliest rules are listed at the top. */
const COSTLIEST = 3;

const NO_GAMES = "Finish a game with no hints, and your level and first lesson show here.";
const OTHER_RULES =
  "The Playbook was made for the assignment's points, and this game's rules differ. Where a rule or its example and the coach disagree, trust the coach.";

/**
 * The page, and the costs that it shows.
 * @param entries Oldest first.
 * @param target The id of the rule to open at.
 */
export function playbook(
  coach: Coach,
  entries: readonly Entry[],
  target?: string,
): { page: Page; costs: RuleCost[]; next?: RuleCost } {
  const games = ratedGames(coach, entries);
  const costs = ruleCosts(games.map(({ review }) => review));
  const next = nextLesson(costs);
  const page: Page = {
    title: "Playbook",
    wide: true,
    blocks: [
      ...(ruleset() === undefined ? [] : [text(OTHER_RULES)]),
      ...(games.length > 0 ? [level(games), lessons(games, costs, next)] : [text(NO_GAMES)]),
      ...ruleLists(costs, next, target),
      text(PLAYBOOK_PREAMBLE.join(" "), "How to read it"),
    ],
  };
  return { page, costs, next };
}

function level(games: readonly Reviewed[]): Block {
  const cost = costPerGame(games);
  return text(
    sentences(
      games.length > 1
        ? `Your choices cost ${count(cost, "point")} a game, over your last ${games.length} ranked games.`
        : `Your choices cost ${count(cost, "point")} in your one ranked game.`,
      scaleOf(cost),
    ),
    `Your level: ${levelOf(cost)}`,
  );
}

/** The rule to learn next, and then the costliest of the others. */
function lessons(games: readonly Reviewed[], costs: readonly RuleCost[], next?: RuleCost): Block {
  const flawless = games.filter(({ review }) => !review.decisions.some(({ mistake }) => mistake));
  if (!next)
    return text(
      `You keep every rule. Now go for games without a mistake: ${flawless.length} of your last ${games.length}.`,
    );
  const others = costs
    .filter((each) => each !== next && !each.kept && each.lost >= 1)
    .sort((a, b) => b.lost - a.lost);
  return {
    kind: "grid",
    title: "",
    columns: [{ label: "Rules that you break" }, { label: "Points a game", numeric: true }],
    rows: [next, ...others].slice(0, COSTLIEST).map(({ rule, lost }) => ({
      cells: [
        `${rule === next.rule ? "Learn next: " : ""}${rule.title}`,
        lost < 1 ? "<1" : `${Math.round(lost)}`,
      ],
      strong: rule === next.rule,
      action: { label: rule.title, command: ruleButton(rule).command },
    })),
    actions: [trainRule(next.rule)],
  };
}
