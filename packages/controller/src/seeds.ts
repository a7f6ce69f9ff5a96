import type { Host } from "./host.js";

/** 32 characters, none easily read as another. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** 50 random bits that are easy to read out: `k7mq2-xvd9f`. */
export function freshSeed(host: Host): string {
  const chars = Array.from(host.randomBytes(10), (byte) => ALPHABET[byte % ALPHABET.length]).join(
    "",
  );
  return `${chars.slice(0, 5)}-${chars.slice(5)}`;
}

/** The local date, as `2026-12-25`. It is also the daily game's seed. */
export function today(host: Host): string {
  const now = host.now();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** As much of a seed as is safe in a file name on every platform. */
export function slugOf(seed: string): string {
  return (
    seed
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 24) ?? "seed"
  );
}

/** A 64-bit digest. Stored games are named and checked with it, so it must never change. */
export function fingerprint(text: string): string {
  let [high, low] = [17, 23];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high + low, 0x9e3779b1);
    low ^= high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
