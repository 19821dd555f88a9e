import { describe, expect } from "vitest";
import { test } from "./testing/no-games.fixture";

const BUILT = new URL("../dist/index.js", import.meta.url).href;
const CORE = new URL("../../core/dist/index.js", import.meta.url).href;

/** Whoever takes the last of the stones wins. */
const rulesFrom = (core) => `
import { defineRuleset } from "${core}";
const rules = defineRuleset({
  id: "last-stone",
  seats: 2,
  setup: () => ({ stones: 3, turn: 0 }),
  active: ({ turn }) => turn,
  legalActions: () => ["take"],
  step(state) {
    state.stones--;
    state.turn = 1 - state.turn;
    return [];
  },
  outcome: ({ stones, turn }) => (stones > 0 ? null : { winner: 1 - turn, reason: "last" }),
  view: (state) => state,
});`;
const WON = { winner: 0, reason: "last" };

describe("handed no games", () => {
  test("it shows its help, which names none", async ({ games }) => {
    const { status, stdout } = await games.start("").ended;
    expect(status).toBe(0);
    const names = stdout
      .split("Commands:")[1]
      .split("Examples:")[0]
      .match(/(?<=^ {2})[a-z]+/gm);
    expect(names.join(" ")).toBe(
      "play join resume replay arena solve gym serve store new dev build help",
    );
    for (const name of names) {
      expect((await games.run(`help ${name}`)).stdout).not.toMatch(
        /battleship|catch|moonchess|quidditch/i,
      );
    }
  });

  test.for([
    ["solve nim", 'Unknown game "nim". Give its path.'],
    ["arena nim random random", 'Unknown game "nim". Give its path.'],
    ["replay game.json", "add --game MODULE"],
    ["serve", "Name a game's module"],
  ])("%s says what it lacks", async ([args, message], { games }) => {
    expect(await games.run(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("it runs a contest of a module, and serves one", async ({ games }) => {
    games.write("game.js", `${rulesFrom("@games/core")} export default rules;`);
    const { stdout } = await games.start("arena game.js a=random b=random --games 2 --json").ended;
    expect(JSON.parse(stdout).standings.map(({ wins }) => wins)).toEqual([1, 1]);
    await games.start("serve game.js --port 0").printed("Serving at");
  });
});

test("a catalog's games get commands, the menu, the demo, contests and the server", async ({
  games,
}) => {
  const catalog = `import { defineCatalog } from "${BUILT}"; export default defineCatalog([rules]);`;
  games.write("catalog.mjs", rulesFrom(CORE) + catalog);
  const command = games.write(
    "command.mjs",
    `import { runCommand } from "${BUILT}";
    await runCommand({ catalog: new URL("catalog.mjs", import.meta.url), version: "7.7.7" });`,
  );
  const run = async (args, input = "") => {
    const { child, ended } = games.start(args, {}, command);
    child.stdin.end(input);
    return (await ended).stdout;
  };
  expect(await run("--version")).toBe("7.7.7\n");
  expect(await run("", "1\ntake\ntake\ntake\n")).toContain("Player 1 wins");
  const played = await run("last-stone --p2 random --save game.json --json", "take\ntake\n");
  expect(JSON.parse(played).outcome).toMatchObject(WON);
  expect(await run("replay game.json")).toContain("3. Player 1: take");
  expect(JSON.parse(await run("demo --json"))).toMatchObject([{ outcome: WON }]);
  expect(JSON.parse(await run("arena last-stone a=random b=random --games 2 --json")).games).toBe(
    2,
  );
  await games.start("serve --port 0", {}, command).printed("Serving at");
});
