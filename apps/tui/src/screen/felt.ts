import type { DieView, View } from "@poker-dice/controller";
import { dieLines, rim, type Die, type DieSize } from "../text/dice-lines.js";
import { HAS_BLOCKS, widthOf } from "../text/glyphs.js";
import { centred, joined, lineWidth, spaces, type Line } from "../text/span.js";
import { COLOURS, type Style } from "../text/theme.js";
import type { Screen } from "./blessed.js";
import { confetti } from "./confetti.js";
import { HAS_COLOUR } from "./content.js";
import { box, button, pane, PANE_SIDES, type Rect } from "./elements.js";
import { buttonLines, BUTTONS_WIDTH } from "./felt-buttons.js";
import type { Frame } from "./motion.js";

const { felt: bg } = COLOURS;

/** The dice, with their keys below them, and the buttons beside them or else further below. */
export function drawFelt(
  screen: Screen,
  rect: Rect,
  size: DieSize,
  view: View,
  frame: Frame,
): void {
  const { dice, entry } = view;
  const inside = rect.width - 2;
  const isBeside = dice.length * (size.width + 1) + BUTTONS_WIDTH <= inside;
  const room = inside - (isBeside ? BUTTONS_WIDTH : 0);
  const pitch = Math.min(Math.floor(room / dice.length), Math.round(size.width * 1.35));
  const left = 1 + ((room - pitch * (dice.length - 1) - size.width) >> 1);
  const top = rect.top + Math.max(2, (rect.height - size.height + (isBeside ? 1 : 0)) >> 1);
  const buttons = buttonLines(view, !isBeside ? "row" : size.height > 3 ? "tall" : "stack");
  const note = noteOf(view, rect.width - 2 * PANE_SIDES);
  const title = titleOf(view, rect.width - 2 * PANE_SIDES - lineWidth(note));
  pane(
    screen,
    { ...rect, bg, border: "feltLine", title, note },
    confetti(rect.width - PANE_SIDES, rect.height - 2, frame.party),
  );

  const shadow =
    HAS_BLOCKS && HAS_COLOUR ? [spaces(1), rim("▀".repeat(size.width - 2), COLOURS.page)] : [];
  dice.forEach((die, position) => {
    const act = { type: "toggle", position } as const;
    const place = { left: left + position * pitch, bg, act };
    const { isUp, ...pose } = poseOf(die, position, frame);
    const lines = dieLines(pose, size);
    // A click finds a die whether it is up or down.
    box(screen, { ...place, top: top - 1 }, isUp ? [...lines, shadow] : [[], ...lines]);
    const caption = captionOf(die, position, entry);
    const indent = (size.width - lineWidth(caption)) >> 1;
    box(screen, { ...place, left: place.left + indent, top: top + size.height }, [caption]);
  });
  const lines = isBeside ? buttons : [[spaces(1), ...joined(buttons), spaces(1)]];
  const width = isBeside ? BUTTONS_WIDTH : lineWidth(lines[0]!);
  const place = isBeside
    ? {
        left: rect.width - width - Math.max(1, left >> 1),
        top: top + ((size.height - lines.length) >> 1),
      }
    : { left: rect.width - width - 2, top: rect.top + rect.height - 1 };
  box(
    screen,
    { ...place, width, bg },
    lines.map((line) => centred(line, width)),
  );
}

/** The game's name comes last, and only if there is room. */
export function titleOf({ strip, name, practice }: View, room: number): string {
  const game = `${name.kind} ${name.label}`.trim();
  const first = strip?.title ?? practice;
  if (!first) return game;
  return widthOf(`${first} · ${game}`) > room ? first : `${first} · ${game}`;
}

/** What there is to cheer, or else the way back from a replay or a puzzle. */
function noteOf({ strip, bigHand, happened, card }: View, room: number): Line {
  if (strip) {
    // The bottom line has the way back too.
    const back = button({ ...strip.back, key: undefined });
    return widthOf(strip.title) + lineWidth(back) <= room ? back : [];
  }
  if (happened.includes("bonus"))
    return [{ text: ` BONUS +${card.bonus.points} `, style: "badge" }];
  if (!bigHand) return [];
  const { name, isRarest } = bigHand;
  return [{ text: ` ${isRarest ? name.toUpperCase() : name} `, style: "badge" }];
}

/** How a die lies in this frame. Those that are thrown land one after another, from the left. */
function poseOf(die: DieView, position: number, frame: Frame): Die & { isUp: boolean } {
  const { face, held, thrown, named } = die;
  const { tumble, party } = frame;
  const turnsLeft = thrown ? 3 * (0.6 + position / 10 - (tumble ?? 1)) : 0;
  if (turnsLeft > 0) {
    const turn = Math.floor(turnsLeft);
    const faceAt = (turns: number): number => ((face - 1 + turns * (position % 2 ? 2 : 5)) % 6) + 1;
    const turning = { face: faceAt(turn + 1), share: turnsLeft - turn };
    return { face: faceAt(turn), turning, isUp: turn % 2 === 1 };
  }
  if (party !== undefined && named) {
    const step = Math.floor(party * 15) + 5 - position;
    return { face, colour: COLOURS.confetti[step % 5], isUp: step % 5 < 2 };
  }
  const isLit = named && tumble === undefined;
  return { face, isUp: held, ...(isLit && { colour: COLOURS.gold, pips: COLOURS.ruby }) };
}

function captionOf({ held, advice }: DieView, position: number, entry: View["entry"]): Line {
  const words = (text: string, style: Style): Line => [{ text: ` ${text} `, style }];
  // While a digit is a face, no die shows one as its key.
  const key = entry ? "" : `${position + 1} `;
  if (entry?.position === position) return words("face?", "hint");
  if (advice === "release") return words(advice, "hint");
  if (advice) return words(key + (held ? "HELD" : advice), "hint");
  if (held) return words(`${key}HELD`, "bold");
  return entry ? [] : words(key.trim(), "feltDim");
}
