import { PLAYBOOK_PREAMBLE, type Coach } from "@poker-dice/coach";
import { ruleset } from "@poker-dice/core";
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
import { text, type Block, type Grid, type Page } from "../model/page.js";
import type { Entry } from "../store/listing.js";
import { ruleLists, trainRule } from "./rule-list.js";

/** With fewer games than this the strength is only a guess. */
const FEW = 3;

/** The page, and the costs that it shows. @param entries Oldest first. */
export function playbook(
  coach: Coach,
  entries: readonly Entry[],
  rules: string | undefined = ruleset(),
): { page: Page; costs: RuleCost[]; next?: RuleCost } {
  const games = reviewAll(coach, entries.filter(({ ranked }) => ranked).slice(-RATED));
  const costs = ruleCosts(games.map(({ review }) => review));
  const next = nextLesson(costs);
  const page: Page = {
    title: "Playbook",
    wide: true,
    blocks: [
      ...(rules === undefined ? [] : [text(OTHER_RULES)]),
      games.length > 0 ? headline(games, next) : text(NO_GAMES),
      ...ruleLists(costs, next),
      text(PLAYBOOK_PREAMBLE.join(" "), "How to read it"),
      ...(games.length > 0 ? [rating(games), losses(games, costs, next)] : []),
    ],
  };
  return { page, costs, next };
}

const NO_GAMES = "Finish a game with no hints, and your strength and first lesson show here.";
const OTHER_RULES =
  "The Playbook was made for the assignment's points, and this game's rules differ. Where a rule or its example and the coach disagree, trust the coach.";

/** Two short lines, so that the first list is in sight below them. */
function headline(games: readonly Reviewed[], next: RuleCost | undefined): Block {
  const { strength, lost } = strengthOf(games);
  const flawless = games.filter(({ review }) => !review.decisions.some(({ mistake }) => mistake));
  return text(
    next
      ? `Learn next: ${next.rule.title}.`
      : `You keep every rule. Now go for games without a mistake: ${flawless.length} of your last ${games.length}.`,
    `Strength ${strength.toFixed(1)}: ${levelOf(lost)}`,
  );
}

function rating(games: readonly Reviewed[]): Block {
  const { lost, standardError } = strengthOf(games);
  const above = LEVELS[LEVELS.findIndex(([name]) => name === levelOf(lost)) - 1];
  const { par } = games[0]!.review;
  const rated = count(games.length, "ranked game");
  return text(
    sentences(
      "It is your average with the luck taken out,",
      games.length < FEW || standardError === undefined
        ? `a rough guess from only ${rated}.`
        : `give or take ${Math.ceil(2 * standardError)}, over your last ${rated}.`,
      above
        ? `${above[0]} starts at ${(par - above[1]).toFixed(1)}.`
        : `Perfect play's is ${par.toFixed(1)}.`,
    ),
    "Your strength",
  );
}

/** The two costs add up as they are shown. */
function losses(games: readonly Reviewed[], costs: readonly RuleCost[], next?: RuleCost): Grid {
  const [all, rules] = [strengthOf(games).lost, costs.reduce((sum, { lost }) => sum + lost, 0)].map(
    (points) => Math.round(points * 10),
  ) as [number, number];
  const row = (label: string, tenths: number): Grid["rows"][number] => ({
    cells: [label, (tenths / 10).toFixed(1)],
  });
  const { label, command } = button("train");
  return {
    kind: "grid",
    title: "",
    columns: [{ label: "Points lost" }, { label: "A game", numeric: true }],
    rows: [
      row("By breaking rules", rules),
      row("On finer points, which Review explains", all - rules),
      { ...row("In all", all), strong: true },
    ],
    actions: [next ? trainRule(next.rule) : { label, command }],
  };
}
