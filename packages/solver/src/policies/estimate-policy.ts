import { createRng, GameError, type GameTypes, InputReader, type Player } from "@games/core";
import { copyJson } from "@games/core/internal";
import type { Policy } from "./policy";
import { stateKey } from "./state-key";

/**
 * A bot's policy, estimated by asking it again and again in each view. Give that to
 * {@link exploitability}. A best response exploits the sample's noise too, so for a bot that mixes its
 * choices the figure errs on the high side, and falls as `samples` grows.
 *
 * @param bot - It must answer at once, and from the turn alone.
 * @param settings - `samples` is how often to ask in each view: by default 100. `seed` fixes the
 * bot's chance.
 */
export function estimatePolicy<T extends GameTypes>(
  bot: Player<T>,
  settings?: { samples?: number; seed?: string | number },
): Policy<T> {
  const fields = new InputReader(settings, "The settings").fields(["samples", "seed"]);
  const samples = fields.samples.integer(1, 1_000_000, 100);
  const salt = createRng(settings?.seed ?? 0).int(2 ** 32);
  return (view, legalActions, seat, prompts = []) => {
    const text = JSON.stringify(view);
    const turn = {
      seat,
      rng: createRng(digest(salt, stateKey(seat, view, legalActions))),
      view: () => JSON.parse(text) as T["view"],
      legalActions: () => [...legalActions],
      prompts: () => copyJson(prompts, "A prompt"),
    };
    const counts = legalActions.map(() => 0);
    for (let sample = 0; sample < samples; sample++) {
      const action = bot.choose(turn);
      const index = legalActions.indexOf(action as T["action"]);
      if (typeof action !== "string") {
        throw new GameError("bad-action", "The bot must answer at once, with an action.", { seat });
      }
      if (index < 0) {
        const answer = new InputReader(action, "The bot's action", "illegal-action");
        answer.expected("one of the legal actions");
      }
      counts[index] = (counts[index] as number) + 1;
    }
    return counts.map((count) => count / samples);
  };
}

/** A seed for one state, so that its estimate does not depend on which states were asked before. */
function digest(salt: number, key: string): number {
  let hash = salt;
  for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 31) + key.charCodeAt(at)) | 0;
  return hash;
}
