import { expect, test } from "vitest";
import { coach, course } from "../../test/course.js";
import { byTheBook } from "../index.js";

test("the Playbook plays at 273 or more", () => {
  const { strength } = coach.measure((position) => byTheBook(position).choice, { games: 5000 });
  expect(strength).toBeGreaterThanOrEqual(273);
}, 600_000);

test("a pupil gains from each of its first twelve lessons, and passes 270", () => {
  const strengths = [...course(12, 400)].map(({ strength }) => strength);
  expect(strengths).toHaveLength(13);
  strengths.slice(1).forEach((strength, at) => expect(strength).toBeGreaterThan(strengths[at]));
  expect(strengths.at(-1)).toBeGreaterThan(270);
}, 600_000);
