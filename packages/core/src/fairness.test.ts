import { createHash } from "node:crypto";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { acrossGames, DATES, facesOf, PLACES, withinGames } from "../test/independence.js";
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

// fairness.long.test.ts has other seeds too, and shows that this check finds a fault.
test("no die of the fair dealer depends on another, on neighbouring dates", () => {
  const faces = facesOf(seededDice, DATES);
  expect([withinGames(faces), acrossGames(faces)]).toEqual([0, 0]);
}, 60_000);
