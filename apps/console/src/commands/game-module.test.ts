import { chmodSync, mkdirSync, rmSync, statSync } from "node:fs";
import { connect } from "@games/client";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { Failure } from "../../../../packages/cli/src/errors";
import { fixGameModule } from "../../../../packages/cli/src/files/game-module";
import { inThread, WORKER } from "../../../../packages/cli/src/threads";
import { catalog, test } from "../testing/command.fixture";

/** Each seat says one word, and the second wins. Every part of it prints. */
const GAME = `
import { defineRuleset } from "games/core";
import { WORD } from "@/word";
console.log("noise at load");
const rules = defineRuleset({
  id: "echo",
  seats: 2,
  setup: () => ({ said: [] as string[] }),
  active: ({ said }) => said.length,
  legalActions: () => [WORD],
  step(state, [word]) {
    console.log("noise in step");
    process.stdout.write("noise written\\n");
    state.said.push(word);
    return [];
  },
  outcome: ({ said }) => (said.length < 2 ? null : { winner: 1, reason: "last-word" }),
  view: (state) => state,
});
const choose = () => (console.info("noise of a bot"), WORD);
export default { rules, bots: { parrot: () => ({ choose }) } };`;

function writeGame(games) {
  mkdirSync(games.at("lib"));
  games.write("tsconfig.json", { compilerOptions: { paths: { "@/*": ["./lib/*"] } } });
  games.write("lib/word.ts", 'export const WORD: string = "old";');
  games.write("echo.ts", GAME);
}

function spoilGame(games) {
  games.write("lib/word.ts", 'export const WORD = "new";');
  rmSync(games.at("echo.ts"));
}

test("a game imports any of our packages with nothing installed", async ({ games }) => {
  writeGame(games);
  const names =
    "core/testing cli table solver client server arena battleship catch moonchess quidditch";
  const imports = names
    .split(" ")
    .map((name) => `import "@games/${name}"; import "games/${name}";`);
  games.write("all.ts", `${imports.join("\n")} export { default } from "./echo";`);
  const { stdout } = await games.start("solve all.ts --json").ended;
  expect(JSON.parse(stdout).kind).toBe("policy");
});

test.for([
  ["solve echo.ts --json", "noise written"],
  ["play echo.ts --p1 parrot --p2 parrot --json", "noise of a bot"],
  ["arena echo.ts parrot random --games 2 --json", "noise of a bot"],
])("what a game prints stays out of %s", async ([args, noise], { games }) => {
  writeGame(games);
  const { status, stdout, stderr } = await games.start(args).ended;
  expect([status, JSON.parse(stdout)]).toEqual([0, expect.any(Object)]);
  for (const text of ["noise at load", "noise in step", noise]) expect(stderr).toContain(text);
});

test.for([
  ["solve echo.ts", "state.said.push(word);", "null.x;", 14],
  ["play echo.ts --p1 parrot --p2 parrot", "state.said.push(word);", "null.x;", 14],
  ["play echo.ts --p1 parrot", 'console.info("noise of a bot")', "null.x", 20],
  ["play echo.ts --p1 parrot --p2 parrot", "{ rules,", "{ rules, render: () => null.x,", 21],
  ["arena echo.ts parrot random --workers 1", "state.said.push(word);", "null.x;", 14],
])(
  "%s names the line of an exception in place of %s",
  async ([args, from, to, line], { games }) => {
    writeGame(games);
    games.write(
      "echo.ts",
      GAME.replace(from, to).replace(/console\.\w+|process.stdout.write/g, "void "),
    );
    const { status, stderr } = await games.run(args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`echo.ts:${line})`)]);
  },
);

test.for([
  ["a timer that it leaves running", "setInterval(() => {}, 100);", 0, "noise at load"],
  ["a promise that it never settles", "await new Promise(() => {});", 1, "nothing settles"],
])("the command ends plainly after %s", async ([, code, status, told], { games }) => {
  writeGame(games);
  games.write("echo.ts", GAME + code);
  const result = await games.start("solve echo.ts").ended;
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(told) });
});

test("what a game prints waits until the full screen is gone", async ({ games }) => {
  writeGame(games);
  const terminal = games.open("play echo.ts --p1 parrot");
  await terminal.sees("Player 2, your move:");
  expect(terminal.text).not.toContain("noise");
  terminal.enter("quit");
  expect(await terminal.ended()).toBe(0);
  expect(terminal.text).toContain("noise of a bot");
  expect(terminal.text).toContain("noise in step");
});

test("a bot's thread plays the game as it was at the start", async ({ games }) => {
  writeGame(games);
  const { child, printed, ended } = games.start("play echo.ts --p2 parrot");
  await printed("your move:");
  spoilGame(games);
  child.stdin.end("old\n");
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("wins") });
});

test("so do the threads of games serve", async ({ games }) => {
  writeGame(games);
  const { child, printed, ended } = games.start("serve echo.ts --port 0");
  const url = new Promise((resolve) => child.stdout.once("data", resolve));
  await printed("Serving");
  spoilGame(games);
  const client = connect((await url).match(/http\S+/)[0], { WebSocket });
  onTestFinished(client.close);
  const match = await client.create("echo", { seats: ["parrot", "me"] });
  await new Promise((resolve) => match.subscribe(({ step }) => step === 1 && resolve()));
  expect(match.observation.view).toEqual({ said: ["old"] });
  child.kill("SIGTERM");
  expect((await ended).stdout).not.toContain("noise");
});

test("a failure in a bot's thread arrives as one", async ({ games }) => {
  games.write("shy.ts", 'throw "Shy.";');
  const fixed = fixGameModule(games.at("shy.ts"), catalog.url);
  const source = { catalog: catalog.url, game: fixed.name };
  const asked = inThread(WORKER, "think", [source, {}], undefined, fixed.name);
  await expect(asked).rejects.toStrictEqual(new Failure(`Cannot load ${fixed.name}: Shy.`));
});

test("only its owner can read a save, new or old", async ({ games }) => {
  const modeOf = (name) => statSync(games.at(name)).mode & 0o777;
  await games.run("battleship --p2 easy --save game.json", ["quit"]);
  expect(modeOf("game.json")).toBe(0o600);
  chmodSync(games.at("game.json"), 0o644);
  await games.run("resume game.json --p2 easy", ["quit"]);
  expect(modeOf("game.json")).toBe(0o600);
});
