import type { GameTypes, Ruleset } from "@games/core";
import { createPolicyBot, loadPolicy } from "@games/solver";
import { type BotRequest, createBotRunner } from "@games/table";
import { readJsonFile } from "../files/json-files";

export function isPolicyFile(path: string): boolean {
  return /\.json$/i.test(path);
}

/** Answers a seat's requests by a saved policy. A move is only a look-up, so it needs no thread. */
export function seatPolicy(
  path: string,
  rules: Ruleset<GameTypes>,
  options: GameTypes["setup"],
): (request: BotRequest<GameTypes>) => string | Promise<string> {
  const policy = readJsonFile(path, (json) => loadPolicy(rules, json, { options }));
  const run = createBotRunner({ policy: () => createPolicyBot(policy) });
  return (request) => run({ ...request, bot: "policy" });
}
