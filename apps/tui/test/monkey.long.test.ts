import { beforeEach, test } from "vitest";
import { monkey } from "./monkey.js";
import { needsPosix } from "./terminal.js";

beforeEach(needsPosix);

test("a monkey's 4,000 keys and clicks leave only legal games", () => monkey(4000), 300_000);
