import { fingerprint } from "../base/fingerprint.js";

/** As much of a seed as is safe in a file name on every platform. */
export function slugOf(seed: string): string {
  return (
    seed
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 24) ?? "seed"
  );
}

// A game is stored in a slot, named for its seed and numbered by attempt. So nothing but a listing
// needs to look at other games, and two windows on one seed meet at one key.

/** What the slots of one seed start with. Other people's games are numbered apart from the player's. */
export function familyOf(seed: string, guest = false): string {
  return `${slugOf(seed)}-${fingerprint(seed)}${guest ? "-guest" : ""}`;
}

export function keyOf(slot: string): string {
  return `games/${slot}.dice`;
}

export function slotIn(key: string): string | undefined {
  return /^games\/(.+)\.dice$/s.exec(key)?.[1];
}

/** The family in a key, unless something other than this program has named it. */
export function familyIn(key: string): string | undefined {
  return /^games\/([a-z\d-]{1,24}-[a-f\d]{16}(?:-guest)?)-\d+\.dice$/.exec(key)?.[1];
}

/** A game that is gone leaves a tombstone, so that its seed still counts as played. */
export function tombstoneKey(slot: string): string {
  return `played/${slot}`;
}
