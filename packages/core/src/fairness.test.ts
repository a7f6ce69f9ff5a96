import { createHash } from "node:crypto";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { describe, expect, test } from "vitest";
import { firstDealer } from "./first-dealer.js";
import { seededDice } from "./index.js";

// The examples that NIST publishes for FIPS 180.
test.each([
  ["abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"],
  [
    "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
    "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
  ],
])("the hash gives SHA-256's test vector for %s", (text, digest) => {
  expect(bytesToHex(sha256(utf8ToBytes(text)))).toBe(digest);
});

/** Every die that a game of the assignment can throw, as round, roll and k. */
const PLACES = Array.from({ length: 195 }, (_, n) => [
  Math.floor(n / 15) + 1,
  (Math.floor(n / 5) % 3) + 1,
  (n % 5) + 1,
]);

test("the fair dealer deals what the docs say, by Node's own SHA-256", () => {
  const deal = seededDice("d6-straße".repeat(5));
  const digest = (round, roll) =>
    createHash("sha256")
      .update(`${"d6-strasse".repeat(5)} ${round} ${roll}`)
      .digest();
  expect(PLACES.map((place) => deal(...place))).toEqual(
    PLACES.map(([round, roll, k]) => (digest(round, roll).readUInt32BE(4 * (k - 1)) % 6) + 1),
  );
});

const GAMES = 2000;
/** Two fair dice exceed this one time in 50 million, and a test below compares 19,000 pairs. */
const LIMIT = 105;

const DATES = (n) => new Date(Date.UTC(2027, 0, 1 + n)).toISOString().slice(0, 10);
const NUMBERED = (n) => `d6-measure-${n}`;

/** For each place, its face less one in each game. */
function facesOf(dealer, seedOf) {
  const faces = PLACES.map(() => new Uint8Array(GAMES));
  for (let game = 0; game < GAMES; game++) {
    const deal = dealer(seedOf(game));
    PLACES.forEach((place, at) => (faces[at][game] = deal(...place) - 1));
  }
  return faces;
}

/** Pearson's test of two runs of faces, against all 36 pairs being equally likely. */
function areRelated(one, other) {
  const counts = new Uint32Array(36);
  for (let at = 0; at < one.length; at++) counts[one[at] * 6 + other[at]]++;
  const expected = one.length / 36;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0) > LIMIT;
}

/** How many places depend on an earlier one of their game. */
const withinGames = (faces) =>
  faces.filter((one, at) => faces.slice(0, at).some((other) => areRelated(one, other))).length;

/** How many places depend on themselves in the game before. */
const acrossGames = (faces) =>
  faces.filter((run) => areRelated(run.subarray(1), run.subarray(0, -1))).length;

describe.each([
  ["dates", DATES],
  ["numbered seeds", NUMBERED],
])("on neighbouring %s", { timeout: 60_000 }, (_, seedOf) => {
  test("no die of the fair dealer depends on another", () => {
    const faces = facesOf(seededDice, seedOf);
    expect([withinGames(faces), acrossGames(faces)]).toEqual([0, 0]);
  });

  test("the same check finds the first dealer's 14 repeated dice", () => {
    expect(withinGames(facesOf(firstDealer, seedOf))).toBe(14);
  });
});

test("the check across games finds a dealer that deals neighbours alike", () => {
  const faces = facesOf(seededDice, (n) => NUMBERED(n >> 1));
  expect(acrossGames(faces)).toBe(PLACES.length);
}, 60_000);
