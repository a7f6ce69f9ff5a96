import { makeRecord, type GameRecord } from "@poker-dice/core";
import { fingerprint } from "./fingerprint.js";

/** The clock and chance, which only a front end has. */
export interface World {
  now(): Date;
  /** From the platform's cryptographic source. */
  randomBytes(count: number): Uint8Array;
}

/** 32 characters, none easily read as another. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** A seed that is easy to read out: `7kmq2-xvd9f`. Its digit tells it from a typed `happy-bears`. */
export function freshSeed(world: World): string {
  const chars = freshId(world);
  return `${ALPHABET.indexOf(chars[0]!) % 10}${chars.slice(1, 5)}-${chars.slice(5)}`;
}

/** Whether a seed has the form of one that was drawn by chance. Some stored ones start `d6-`. */
export function isDrawn(seed: string): boolean {
  return new RegExp(`^(?=.*\\d)(d6-)?[${ALPHABET}]{5}-[${ALPHABET}]{5}$`).test(seed);
}

/** 50 random bits, which tell a game from every other on its seed. */
export function freshId(world: World): string {
  return Array.from(world.randomBytes(10), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** The local date, as `2026-12-25`. It is also the daily game's seed. */
export function today(world: World): string {
  const now = world.now();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** A game with the player's own dice has a seed only for a name: `own-dice-2026-12-25-k7mq2xvd9f`. */
export function ownDiceSeed(world: World): string {
  return `own-dice-${today(world)}-${freshId(world)}`;
}

/** The day on which a game with the player's own dice was started. Any other game has none. */
export function ownDiceDay(seed: string): string | undefined {
  return /^own-dice-(\d{4}-\d\d-\d\d)-\w{10}$/.exec(seed)?.[1];
}

/** A game's dice come either from its seed, or from the player. */
export function hasOwnDice({ seed = "" }: { readonly seed?: string }): boolean {
  return ownDiceDay(seed) !== undefined;
}

export const TYPED_PREFIX = "typed-";

/** A seed for a game that was typed without one. The same moves get the same seed. */
export function typedSeed({ rounds }: GameRecord): string {
  return TYPED_PREFIX + fingerprint(makeRecord({ rounds })).slice(0, 10);
}

export function isTyped(seed: string): boolean {
  return new RegExp(`^${TYPED_PREFIX}[a-f\\d]{10}$`).test(seed);
}
