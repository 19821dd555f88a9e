// python/tests covers the gym, over pipes. A Node parent gives it sockets.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const COMMAND = fileURLToPath(new URL("../../dist/games.js", import.meta.url));

function request(value) {
  const body = Buffer.from(JSON.stringify(value));
  return Buffer.concat([Buffer.from(Uint32Array.of(0, body.length).buffer), body]);
}

test("the gym waits for a request, and for room for a long reply", async () => {
  const games = 2000;
  const child = spawn(process.execPath, [COMMAND, "gym", "moonchess"]);
  onTestFinished(() => void child.kill());
  child.stdin.write(request({ protocol: 1, num_envs: games, opponent: "random" }));
  await once(child.stdout, "readable");
  const { shape, actions } = JSON.parse(child.stdout.read().subarray(8));
  child.stdin.end(request({ ask: "reset", seeds: new Array(games).fill("1") }));
  const frame = await buffer(child.stdout);
  // A reward, a seat, a tensor, a mask and an end.
  const row = 8 + 4 + 4 * shape.reduce((size, side) => size * side) + actions.length + 1;
  expect([frame.readUInt32LE(4), frame.length]).toEqual([games * row, 8 + games * row]);
});
