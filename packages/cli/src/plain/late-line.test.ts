import { expect, test } from "vitest";
import { LateLine } from "./late-line";

const step = (move, isRace) => ({ prompts: [{ move }, { move: "wait" }], isRace, endsAt: null });

test.each([
  ["a race is over", step("guess", true), step("clue", true), true],
  ["a race goes on", step("guess", true), step("guess", true), false],
  ["it was typed ahead, untimed", step("pass", false), step("play", false), false],
])("a half-typed line is late, or not, when %s", (_, before, after, isLate) => {
  const line = new LateLine();
  line.follow("pia", before);
  line.follow("piano", after);
  line.follow("", after);
  expect(line.isLate).toBe(isLate);
  line.follow("", after);
  expect(line.isLate).toBe(false);
});
