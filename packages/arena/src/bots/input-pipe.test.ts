import { spawn } from "node:child_process";
import { closeSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { InputPipe } from "./input-pipe";

test("a last line that is longer than the pipe arrives whole", async () => {
  const pipe = new InputPipe();
  pipe.write("x".repeat(300_000));
  pipe.end();
  const counter = spawn("wc", ["-c"], { stdio: [pipe.farEnd, "pipe", "ignore"] });
  closeSync(pipe.farEnd);
  expect(Number(await text(counter.stdout))).toBe(300_000);
});
