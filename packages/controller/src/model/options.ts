interface Entry {
  readonly label: string;
  /** Follows the label in the menu, where that alone would not be understood. */
  readonly gloss?: string;
  /** What it does, said when it is turned on. */
  readonly effect: string;
  readonly webOnly?: boolean;
}

/** An entry here is a checked menu item that is remembered and backed up. Each is off at first. */
const ENTRIES = {
  tutor: {
    label: "Tutor",
    gloss: "grade each move",
    effect:
      "It grades each move, and warns you before a blunder. Taking one back makes the game practice.",
  },
  sort: { label: "Sort Dice", effect: "The dice lie in rising order." },
  sound: { label: "Sound", effect: "Dice rattle, and a score rings.", webOnly: true },
} satisfies Record<string, Entry>;

export type OptionId = keyof typeof ENTRIES;
export type Options = Readonly<Record<OptionId, boolean>>;

export const OPTIONS: Readonly<Record<OptionId, Entry>> = ENTRIES;
export const OPTION_IDS = Object.keys(OPTIONS) as OptionId[];

export function optionsIn(terminal: boolean): OptionId[] {
  return OPTION_IDS.filter((id) => !(terminal && OPTIONS[id].webOnly));
}
