import type { Host } from "../host.js";

/** 32 characters, none easily read as another. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** 50 random bits that are easy to read out: `k7mq2-xvd9f`. */
export function freshSeed(host: Host): string {
  const chars = Array.from(host.randomBytes(10), (byte) => ALPHABET[byte % ALPHABET.length]);
  return `${chars.slice(0, 5).join("")}-${chars.slice(5).join("")}`;
}

/** Tells a game from every other on its seed. */
export function freshId(host: Host): string {
  return freshSeed(host).replace("-", "");
}

/** The local date, as `2026-12-25`. It is also the daily game's seed. */
export function today(host: Host): string {
  const now = host.now();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}
