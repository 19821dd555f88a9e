import { expect, test } from "vitest";
import { LogPanel } from "./screen";

test("of a long game's log, only the 200 steps on show are described", () => {
  const described = [];
  const log = Array.from({ length: 10_000 }, (_, step) => step);
  LogPanel({ log, describe: (step) => [`Step ${described.push(step)}`] });
  expect(described).toEqual(log.slice(9800));
});
