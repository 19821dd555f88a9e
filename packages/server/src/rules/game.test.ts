import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readLimits } from "../limits";
import { built } from "../testing/play.fixture";
import { loadGame } from "./game";
import { Stalled } from "./thread";

const GAME = `
import { defineRuleset } from "${built("core")}";
import titles from "./titles.json";
export default {
  title: titles[0] as string,
  rules: defineRuleset({
    id: "fragile",
    seats: 1,
    options: (input) => ({ size: input.fields(["size"]).size.integer(0, 1, 1) }),
    setup: ({ size }) => (size ? {} : process.exit()),
    active: () => 0,
    legalActions: () => ["go"],
    step: () => [],
    outcome: () => null,
    view: () => null,
  }),
};`;

test("threads that start late, or again, run the first version", { tags: "slow" }, async () => {
  const folder = mkdtempSync(join(tmpdir(), "games-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.ts"), GAME);
  writeFileSync(join(folder, "titles.json"), '["Old"]');
  const game = await loadGame(join(folder, "game.ts"), undefined, readLimits(undefined));
  onTestFinished(game.stop);
  writeFileSync(join(folder, "titles.json"), '["New"]');
  rmSync(join(folder, "game.ts"));

  const fatal = game.runner(false).run("checkSetup", '{"options":{"size":0}}');
  await expect(fatal).rejects.toThrow(Stalled);
  for (const isSlow of [false, true]) {
    expect((await game.runner(isSlow).run("describe", null)).title).toBe("Old");
  }
});
