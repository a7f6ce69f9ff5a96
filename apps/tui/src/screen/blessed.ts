import "./termcap.js";
import type * as Blessed from "blessed";
import program from "blessed/lib/program.js";
import unicode from "blessed/lib/unicode.js";
import screen from "blessed/lib/widgets/screen.js";
import box from "blessed/lib/widgets/box.js";
import button from "blessed/lib/widgets/button.js";
import list from "blessed/lib/widgets/list.js";
import progressbar from "blessed/lib/widgets/progressbar.js";

const parts = { program, screen, box, button, list, progressbar };
export const blessed = parts as Pick<typeof Blessed, keyof typeof parts>;

/** The code points that blessed draws in the cell of the letter before them. */
export const { combining } = unicode as { combining: Record<number, boolean> };

export type Element = Blessed.Widgets.BoxElement;
export type Options = Blessed.Widgets.BoxOptions;
export type Screen = Blessed.Widgets.Screen & { enter(): void; leave(): void };
