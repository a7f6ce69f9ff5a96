import type { DieView, View } from "@poker-dice/controller";
import { prefersReducedMotion } from "./reduced-motion";

/** From the press until the last die is still. */
const ROLL_MS = 540;
/** A tumble that starts late, as storage was slow, still takes this long. */
const SHORTEST_MS = 320;

interface Tumble {
  /** By position, where each die lay before the roll, and the face that it had. */
  readonly origins: readonly number[];
  readonly from: readonly number[];
  readonly ms: number;
}

/**
 * The dice in the air. They leap at the press with their old faces, and tumble onto the new ones once
 * those are stored. This is only a way of drawing: the game has moved on, and any move ends it.
 */
export class RollAnimation {
  /** By position, whether a die has left the felt. */
  leaping: readonly boolean[] = $state.raw([]);
  tumble?: Tumble = $state.raw();

  readonly #onLanding: (views: readonly View[]) => void;
  #view?: View;
  #pressedAt = 0;
  #clock?: Animation;
  #unannounced: View[] = [];

  /** @param onLanding Is given each view once its dice are still. Those that waited come together. */
  constructor(onLanding: (views: readonly View[]) => void) {
    this.#onLanding = onLanding;
  }

  /** Throws the free dice up, until the roll has been stored or refused. */
  async leapFor(roll: Promise<void>): Promise<void> {
    const { activity, ownDice, buttons, dice } = this.#view!;
    if (activity !== "play" || ownDice || !buttons[1].enabled || prefersReducedMotion())
      return roll;
    this.#land();
    this.#pressedAt = performance.now();
    const leaping = (this.leaping = dice.map(({ held }) => !held));
    await roll;
    if (this.leaping === leaping) this.leaping = [];
  }

  /** Takes each view as it is published. */
  follow(view: View): void {
    const before = this.#view?.dice ?? view.dice;
    this.#view = view;
    if (view.late === undefined) this.#land();
    this.#unannounced.push(view);
    if (view.happened.includes("rolled") && !view.ownDice && !prefersReducedMotion()) {
      const gone = this.leaping.length > 0 ? performance.now() - this.#pressedAt : 0;
      this.leaping = view.dice.map(({ thrown }) => thrown);
      const origins = originsOf(view.dice, before);
      const from = origins.map((origin) => before[origin]!.face);
      this.tumble = { origins, from, ms: Math.max(SHORTEST_MS, ROLL_MS - gone) };
      this.#clock = new Animation(new KeyframeEffect(null, null, this.tumble.ms));
      this.#clock.onfinish = () => this.#land();
      this.#clock.play();
    }
    if (!this.tumble) this.#announce();
  }

  #land(): void {
    if (!this.tumble) return;
    this.#clock?.cancel();
    [this.tumble, this.leaping] = [undefined, []];
    this.#announce();
  }

  #announce(): void {
    this.#onLanding(this.#unannounced.splice(0));
  }
}

/** Sorting keeps the held dice in their order, and the others are all alike in the air. */
function originsOf(dice: readonly DieView[], before: readonly DieView[]): number[] {
  const held = [...before.keys()].filter((position) => before[position]!.held);
  const free = [...before.keys()].filter((position) => !before[position]!.held);
  return dice.map(({ thrown }, position) => (thrown ? free : held).shift() ?? position);
}
