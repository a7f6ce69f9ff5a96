import type { View } from "@poker-dice/controller";
import { clip } from "../text/glyphs.js";
import type { Element } from "./blessed.js";
import { box, face, framed, MARGIN, put, putRow, WIDTH, type Sends } from "./elements.js";

const INSIDE = WIDTH - 2 * MARGIN - 4;

/** The end of a sitting is about no one game, so no card or score goes with it. */
export function isTally({ activity, result }: View): boolean {
  return activity === "puzzle" && result !== undefined;
}

/** The end of a game or a sitting, in place of the dice. Nothing moves when the story arrives. */
export function drawResult(
  parent: Element,
  { round, result }: View,
  sends: Sends,
  chosen: number,
): void {
  const { summary, isBest, story, actions } = result!;
  const panel = box(parent, { left: MARGIN, right: MARGIN, ...framed("dim", round) });
  put(panel, { left: 1, top: 1 }, [{ text: summary, style: isBest ? "good" : "bold" }]);
  story.forEach((line, row) =>
    put(panel, { left: 1, top: 2 + row }, [{ text: clip(line, INSIDE) }]),
  );

  const row = actions.map(
    ({ label, enabled, command }, index) =>
      [face({ label, enabled }, index === chosen), sends(command)] as const,
  );
  putRow(panel, { left: 1, bottom: 0 }, row);
}
