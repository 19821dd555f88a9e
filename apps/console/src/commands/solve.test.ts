import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { test } from "../testing/command.fixture";

const kuhn = fileURLToPath(new URL("../../../../examples/kuhn-poker.ts", import.meta.url));
const smallOcean = '{"width":2,"height":2,"fleet":[2]}';

test("it shows Kuhn poker's values and strategy, and its file takes a seat", async ({ games }) => {
  const flags = ["--exploitability", "1e-5", "--save", "kuhn.json"];
  const { stdout, status } = await games.run(["solve", kuhn, ...flags]);
  expect(status).toBe(0);
  expect(stdout).toContain("Kuhn poker: 55 positions, 12 information states");
  expect(stdout).toMatch(/Player 1 +-0\.0556\nPlayer 2 +\+0\.0556/);
  // The second seat's equilibrium is unique.
  expect(stdout).toMatch(/Player 2 +- Q +bet +fold 67%, call 33%/);
  expect(stdout).toMatch(/Player 2 +- J +check +check 67%, bet 33%/);

  const seats = ["--p1", "kuhn.json", "--p2", "kuhn.json"];
  expect((await games.json(["play", kuhn, ...seats])).outcome.scores).toHaveLength(2);
  const other = await games.run(["play", kuhn, ...seats, "--options", '{"players":3}']);
  expect(other.stderr).toBe(
    'kuhn.json: The policy is for the options {"players":2}, not {"players":3}.\n',
  );
});

test("it solves one of our games without an action, as JSON", async ({ games }) => {
  const flags = ["--options", smallOcean, "--exclude", "auto", "--exploitability", "0.01"];
  const { values, states } = await games.json(["solve", "battleship", ...flags]);
  expect(values[0]).toBeCloseTo(0.375, 1);
  expect(states).toHaveLength(5590);
});

test("it refuses a large game, a bad limit, and to replace another file", async ({ games }) => {
  const large = await games.run("solve moonchess");
  expect(large).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("2,000,000 positions"),
  });
  const limit = await games.run("solve moonchess --max-positions 0");
  expect(limit.stderr).toMatch(/^--max-positions must be/);
  const taken = await games.run(["solve", kuhn, "--save", games.write("notes.json", { mine: 1 })]);
  expect(taken.stderr).toContain("notes.json is not a policy");
  expect(games.read("notes.json")).toEqual({ mine: 1 });
});

test.for([
  ["batleship", /^Unknown game "batleship". Did you mean battleship\?/],
  ['battleship --options {"iterations":1}', /^Unknown key "iterations"/],
])("solve %s names the cause", async ([args, message], { games }) => {
  const stderr = expect.stringMatching(message);
  expect(await games.run(["solve", ...args.split(" ")])).toMatchObject({ status: 2, stderr });
});
