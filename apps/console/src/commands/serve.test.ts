import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { connect } from "@games/client";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { test } from "../testing/command.fixture";

const MODULE = fileURLToPath(new URL("../../../../examples/tic-tac-toe.ts", import.meta.url));

test("it serves the site and a module's game on loopback, and drains on SIGTERM", async ({
  games,
}) => {
  const { child, printed, ended } = games.start(["serve", MODULE, "--port", "0"]);
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  await printed("\n");
  const [url] = output.match(/http:\/\/127\.0\.0\.1:\d+/);
  expect(await (await fetch(url)).text()).toContain('<meta name="games-server"');
  const client = connect(url, { WebSocket });
  onTestFinished(client.close);
  const ids = (await client.games()).map(({ id }) => id);
  expect(ids).toEqual(["battleship", "catch", "moonchess", "quidditch", "tic-tac-toe"]);
  const match = await client.create("tic-tac-toe", { seats: ["random", "me"] });
  await new Promise((resolve) => match.subscribe(({ step }) => step === 1 && resolve()));

  child.kill("SIGTERM");
  const { status, stderr } = await ended;
  const events = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).event);
  expect([status, events]).toEqual([0, ["listening", "match-playing", "closed"]]);
  expect(existsSync(games.at("matches.db"))).toBe(true);
});

test.for([
  ["serve --port 70000", 2, /from 0 to 65535/],
  ["serve missing.ts", 1, /^Cannot load missing.ts: there is no such file/],
  [
    "serve --store mysql://ann:hunter2@localhost/a",
    1,
    /^Cannot open the store: its URL must start/,
  ],
])("%s is refused", async ([args, expected, message], { games }) => {
  const { status, stderr } = await games.run(args);
  expect([status, stderr]).toEqual([expected, expect.stringMatching(message)]);
});
