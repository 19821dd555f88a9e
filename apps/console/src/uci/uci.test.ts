// The protocol is tested in the Moonchess package. These are about the pipes and the thread.
import { createRng } from "@games/core";
import { expect } from "vitest";
import { test } from "../testing/command.fixture";

test("a search hears isready and stop, and quit ends the program with its input open", async ({
  games,
}) => {
  const { child, printed, ended } = games.start("uci");
  child.stdin.write("uci\r\ngo infinite\n");
  await printed("info depth 6");
  child.stdin.write("isready\n");
  await printed("readyok");
  child.stdin.write("stop\n");
  await printed("bestmove");
  child.stdin.write("go depth 60\nquit\nuci\n");
  const { status, stdout, stderr } = await ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.match(/^(id name Moonchess \d|uciok|readyok|bestmove)/gm)).toEqual([
    expect.stringContaining("id name"),
    ...["uciok", "readyok", "bestmove", "bestmove"],
  ]);
});

test("a script runs to its end, and no junk in it reaches the terminal", async ({ games }) => {
  const rng = createRng("uci");
  const { child, ended } = games.start("uci");
  child.stdin.write("\u202e\u009b2J\n");
  child.stdin.write(Buffer.from(Array.from({ length: 2000 }, () => rng.int(256))));
  child.stdin.end("\ngo perft 4\ngo");
  const { status, stdout } = await ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/Nodes searched: 28950\n.*\nbestmove [^\n]+\n$/s);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});
