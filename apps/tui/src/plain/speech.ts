import type { Button, View } from "@poker-dice/controller";

type Happened = ReadonlySet<View["happened"][number]>;

/** What a listener needs after the announcement, where a screen would show the scorecard and buttons. */
export function followUp(view: View, happened: Happened): string[] {
  const { question, result, strip, buttons, more } = view;
  if (question) return ["Type yes or no."];
  if (view.entry && !view.page && (happened.has("entered") || happened.has("switched")))
    return [
      `Type them as in: roll ${[3, 5, 5, 1, 2].slice(0, view.dice.filter(({ held }) => !held).length).join(" ")}`,
    ];
  if (happened.has("hinted")) return [howToFollow(view)];
  const isNew = (["switched", "coached", "ended"] as const).some((type) => happened.has(type));
  if (!isNew || view.page) return [];

  const shown = result
    ? primaryFirst(result)
    : strip
      ? [...buttons, ...(more ? [more] : []), strip.back]
      : [];
  const words = shown.flatMap(({ id, enabled }) => (enabled ? id : []));
  return [
    ...(result ? scorecardLines(view).slice(1) : []),
    ...(strip && happened.has("switched") ? [openCategories(view)] : []),
    ...(words.length > 0 ? [`You can type: ${words.join(", ")}.`] : []),
  ];
}

function primaryFirst({ actions, primary }: NonNullable<View["result"]>): Button[] {
  return [actions[primary]!, ...actions.toSpliced(primary, 1)];
}

/** A hint names faces, but `hold` takes positions. */
function howToFollow({ dice }: View): string {
  const positions = dice.flatMap(({ advice }, index) => (advice === "hold" ? index + 1 : []));
  return `To do that, type apply${positions.length > 0 ? `, or hold ${positions.join(" ")} and then roll` : ""}.`;
}

function openCategories({ card }: View): string {
  const open = card.columns.flatMap(({ rows }) => rows).filter(({ state }) => state !== "taken");
  return `Open: ${open.map(({ label, points }) => `${label} ${points}`).join(", ")}. Singles ${card.bonus.progress}.`;
}

export function scorecardLines({ round, hand, card }: View): string[] {
  const [singles = [], combinations = []] = card.columns.map(({ rows }) =>
    rows.map(({ spoken }) => spoken),
  );
  return [
    `${round}.${hand ? ` Dice: ${hand}` : ""}`,
    ...singles,
    `Bonus ${card.bonus.points ?? "open"}, Singles ${card.bonus.progress}`,
    ...(card.bonus.points === undefined && card.bonus.pace ? [`Pace ${card.bonus.pace}`] : []),
    ...combinations,
    `Total ${card.total}`,
  ];
}
