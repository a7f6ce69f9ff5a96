import type { Grade } from "@poker-dice/coach";
import type { Card } from "./card.js";
import type { Action, Answer } from "./command.js";

// Help, History and Review are described as blocks. A front end that can draw each kind of block can
// draw every page, including ones added later.

export interface Page {
  readonly title: string;
  readonly blocks: readonly Block[];
  /** Asks for a line of text, to be sent in that command. */
  readonly field?: {
    readonly label: string;
    readonly suggestion?: string;
    readonly submit: string;
    readonly command: Answer;
  };
  readonly actions?: readonly Action[];
  readonly wide?: boolean;
}

export type Block = Text | Figures | Chart | Grid | Pair | Quote | Calendar | RuleList;

export interface Text {
  readonly kind: "text";
  readonly title?: string;
  readonly text: string;
  /** The page opens with this at the top. */
  readonly isTarget?: boolean;
}

/** Headline numbers. With operators between them they read as a sum. */
export interface Figures {
  readonly kind: "figures";
  readonly figures: readonly {
    readonly label: string;
    readonly value: string;
    readonly operator?: string;
  }[];
}

export interface Chart {
  readonly kind: "chart";
  readonly title: string;
  /** What the chart shows, for one who cannot see it. */
  readonly summary: string;
  readonly points: readonly {
    readonly value: number;
    readonly label: string;
    /** The legend names the grades that occur, other than best. */
    readonly grade?: Grade;
    /** What the axis says below it. */
    readonly tick?: string;
  }[];
}

/** Text, which may have a grade's mark before it, or dice after it. */
export type Cell =
  | string
  | {
      readonly text: string;
      readonly dice?: readonly number[];
      readonly grade?: Grade;
    };

export interface Column {
  readonly label: string;
  readonly numeric?: boolean;
  /** It may be left out on a narrow screen. */
  readonly minor?: boolean;
  /** It holds a player's text, which may be long and have no spaces. */
  readonly free?: boolean;
}

/** Rows and columns. */
export interface Grid {
  readonly kind: "grid";
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly actions?: readonly Action[];
}

export interface Row {
  readonly cells: readonly Cell[];
  readonly strong?: boolean;
  /** A row with an action can be chosen. Its label names the row. */
  readonly action?: Action;
  /** A sentence under the row. */
  readonly remark?: string;
  /** Opens the rule that the remark names. Its label is that title. */
  readonly rule?: Action;
  /** The table as it stood, for a screen that has room to show the chosen row's. */
  readonly table?: { readonly dice: readonly PicturedDie[]; readonly card: Card };
  /** Choosing this row shows these below it, or hides them again. */
  readonly details?: readonly Row[];
  /** The page opens with this in view, and its details shown. */
  readonly isTarget?: boolean;
}

/** Two blocks, side by side where they fit. */
export interface Pair {
  readonly kind: "pair";
  readonly blocks: readonly (Chart | Grid)[];
}

/** A die in the picture of a move, which keeps it or else rolls it again. */
export interface PicturedDie {
  readonly face: number;
  readonly kept: boolean;
}

/** Some of the Playbook's rules, in order. */
export interface RuleList {
  readonly kind: "rules";
  readonly title: string;
  readonly rules: readonly {
    readonly title: string;
    readonly text: string;
    readonly why: string;
    /** A hand, and what to do with it. A row shows just the title and these dice until it is opened. */
    readonly example: { readonly dice: readonly PicturedDie[]; readonly text: string };
    /** How the player does by it: "Costs you 4 points a game". */
    readonly cost?: string;
    /** Said on the row itself. */
    readonly status?: { readonly kind: "next" | "kept"; readonly text: string };
    readonly action: Action;
    /** The page opens with this in view, and open. */
    readonly isTarget?: boolean;
  }[];
}

/** Text to copy, line for line. */
export interface Quote {
  readonly kind: "quote";
  readonly lines: readonly string[];
}

export interface Calendar {
  readonly kind: "calendar";
  readonly title: string;
  /** What it shows, for one who cannot see it. */
  readonly summary: string;
  readonly weekdays: readonly string[];
  /** Days still to come are left empty. */
  readonly weeks: readonly (readonly (Day | undefined)[])[];
  readonly actions: readonly Action[];
}

export interface Day {
  readonly date: string;
  /** Of its month. */
  readonly day: number;
  /** A game that was begun too long before or after its day does not count for the streak. */
  readonly played?: "counts" | "late";
  readonly today: boolean;
  readonly action: Action;
}

export function text(body: string, title?: string): Text {
  return { kind: "text", title, text: body };
}
