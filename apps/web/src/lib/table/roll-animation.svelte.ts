import type { View } from "@poker-dice/controller";
import { prefersReducedMotion } from "svelte/motion";

/** From the press until the last die is still. */
const ROLL_MS = 540;
/** A tumble that starts late, as storage was slow, still takes this long. */
const SHORTEST_MS = 320;

/**
 * The dice in the air. They leap at the press with their old faces, and tumble onto the new ones once
 * those are stored. This is only a way of drawing: the game has moved on, and any move ends it.
 */
export class RollAnimation {
  /** By position, whether a die has left the felt. */
  leaping: readonly boolean[] = $state.raw([]);
  /** Set while they tumble. `from` has the faces that they had. */
  tumble?: { readonly from: readonly number[]; readonly ms: number } = $state.raw();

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
    if (activity !== "play" || ownDice || !buttons[1].enabled || prefersReducedMotion.current)
      return roll;
    this.#land();
    this.#pressedAt = performance.now();
    const leaping = (this.leaping = dice.map(({ held }) => !held));
    await roll;
    if (this.leaping === leaping) this.leaping = [];
  }

  /** Takes each view as it is published. */
  follow(view: View): void {
    const from = this.#view?.dice.map(({ face }) => face) ?? [];
    this.#view = view;
    if (view.late === undefined) this.#land();
    this.#unannounced.push(view);
    if (view.happened.includes("rolled") && !view.ownDice && !prefersReducedMotion.current) {
      const gone = this.leaping.length > 0 ? performance.now() - this.#pressedAt : 0;
      this.leaping = view.dice.map(({ thrown }) => thrown);
      this.tumble = { from, ms: Math.max(SHORTEST_MS, ROLL_MS - gone) };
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
