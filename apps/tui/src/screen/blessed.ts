import "./termcap.js";
import type * as Blessed from "blessed";
import program from "blessed/lib/program.js";
import unicode from "blessed/lib/unicode.js";
import screen from "blessed/lib/widgets/screen.js";
import box from "blessed/lib/widgets/box.js";

const parts = { program, screen, box };
export const blessed = parts as Pick<typeof Blessed, keyof typeof parts>;

/** The code points that blessed draws in the cell of the letter before them. */
export const { combining } = unicode as { combining: Record<number, boolean> };

export type Element = Blessed.Widgets.BoxElement;
export type Screen = Blessed.Widgets.Screen & { enter(): void; leave(): void };
