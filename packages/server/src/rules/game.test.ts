import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Table } from "@games/table";
import { expect, onTestFinished, test } from "vitest";
import { readLimits } from "../limits";
import { TROUBLE } from "../testing/play.fixture";
import { scratchFolder } from "../testing/stores.fixture";
import trouble from "../testing/trouble.fixture";
import { loadGames } from "./game";
import { Stalled } from "./thread";

const GAME = `
import trouble from "${TROUBLE}";
import titles from "./titles.json";
export default { title: titles[0] as string, rules: trouble.rules };`;

async function load(module) {
  const game = (await loadGames({ games: [module] }, readLimits(undefined))).get("trouble");
  onTestFinished(game.stop);
  return game;
}

test("threads that start late, or again, run the first version", { tags: "slow" }, async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "game.ts"), GAME);
  writeFileSync(join(folder, "titles.json"), '["Old"]');
  const game = await load(join(folder, "game.ts"));
  writeFileSync(join(folder, "titles.json"), '["New"]');
  rmSync(join(folder, "game.ts"));

  const fatal = game.runner(false).run("checkSetup", '{"options":{"how":"exit"}}');
  await expect(fatal).rejects.toThrow(Stalled);
  for (const isSlow of [false, true]) {
    expect((await game.runner(isSlow).run("describe", null)).title).toBe("Old");
  }
});

test("a bot is asked again if its thread is lost to an earlier job", { tags: "slow" }, async () => {
  const game = await load(TROUBLE);
  const request = new Table(trouble, { bots: ["litterer", null] }).botRequest(0);
  expect([await game.think(request), await game.think(request)]).toEqual(["litter", "litter"]);
});
