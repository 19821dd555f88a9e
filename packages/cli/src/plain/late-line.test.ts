import { expect, test } from "vitest";
import { LateLine } from "./late-line";

let steps = 0;
const offering = (moves, isRace) => {
  return { step: steps++, prompts: moves.map((move) => ({ move })), isRace, endsAt: null };
};
const step = (move, isRace) => offering([move, "wait"], isRace);
const [onlyWaiting, promptless] = [offering(["wait"], true), offering([], true)];

test.each([
  ["a race is over", step("guess", true), step("clue", true), true],
  ["a race goes on", step("guess", true), step("guess", true), false],
  ["it was typed ahead, untimed", step("pass", false), step("play", false), false],
  ["the seat can only wait, in the same step", onlyWaiting, onlyWaiting, false],
  ["the game has no prompts, in the same step", promptless, promptless, false],
])("a half-typed line is late, or not, when %s", (_, before, after, isLate) => {
  const line = new LateLine();
  line.follow("pia", before);
  line.follow("piano", after);
  line.follow("", after);
  expect(line.isLate).toBe(isLate);
  line.follow("", after);
  expect(line.isLate).toBe(false);
});
