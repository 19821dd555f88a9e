import { withoutAmbientChance } from "../ambient-chance";
import type { GameTypes, Ruleset } from "../contract";
import type { GameDefinition } from "../game-definition";
import { InputReader } from "../input-reader";
import { readSeed } from "../random/rng";
import type { ConformanceError } from "./conformance-error";
import { type CheckSettings, Run } from "./run";

/**
 * Plays random games, and checks that the ruleset keeps the contract. It returns nothing or
 * throws, so it works under any test runner. The first five positions of a game get every check, and
 * later ones get them ever more rarely.
 *
 * @param rules - A ruleset, or a game's definition, whose drawing and words are then tried too.
 * @throws A {@link ConformanceError} with the seed and the shortest failing record that it found.
 *
 * @example
 * ```ts
 * import { catchRules } from "@games/catch";
 * import { checkRuleset } from "@games/core/testing";
 *
 * checkRuleset(catchRules, { games: 5, options: { size: 8, hidden: 4 } });
 * ```
 */
export function checkRuleset<T extends GameTypes>(
  rules: Ruleset<T> | GameDefinition<T>,
  settings: CheckSettings<T> = {},
): void {
  const keys = ["games", "seed", "options", "maxSteps", "secrets", "twins"] as const;
  const fields = new InputReader(settings, "The settings").fields(keys);
  const games = fields.games.integer(1, 1_000_000, 20);
  const maxSteps = fields.maxSteps.integer(1, 10_000_000, 20_000);
  const game = "rules" in rules && !("create" in rules) ? rules : { rules: rules as Ruleset<T> };
  const secrets = settings.secrets ?? game.rules.secrets;
  const said = new InputReader({ secrets: secrets === "none" ? {} : secrets }).fields(["secrets"]);
  const parts = said.secrets.fields(["mayKnow", "reveals", "isHidden"]);
  for (const field of [fields.twins, ...Object.values(parts)]) {
    if (field.value !== undefined && typeof field.value !== "function") {
      field.expected("a function");
    }
  }
  const firstSeed = fields.seed.value === undefined ? "check" : readSeed(fields.seed);
  const seeds = Array.from({ length: games }, (_, game) =>
    game === 0 ? firstSeed : `${firstSeed}-${game}`,
  );
  const untyped = { ...settings, secrets } as CheckSettings<GameTypes>;
  const start = (seed: string): Run =>
    new Run(game as GameDefinition<GameTypes>, seed, { ...untyped, maxSteps });
  // Plain play comes first: a game that throws or gets stuck would fail any check that looks ahead.
  throwShortestFailure(seeds, start, (run, cutOff) => run.playRandomGame(cutOff, false));
  throwShortestFailure(seeds, start, (run, cutOff) => run.checkAll(cutOff));
}

/** After a failure, the other seeds serve only to look for one of at most `cutOff` steps. */
function throwShortestFailure(
  seeds: readonly string[],
  start: (seed: string) => Run,
  attempt: (run: Run, cutOff: number) => void,
): void {
  let shortest: ConformanceError | undefined;
  for (const seed of seeds) {
    const cutOff = shortest ? (shortest.record?.steps.length ?? 0) - 1 : Infinity;
    if (cutOff < 0) break;
    const run = start(seed);
    try {
      withoutAmbientChance(() => attempt(run, cutOff));
    } catch (error) {
      const failure = run.blame(error);
      if ((failure.record?.steps.length ?? 0) <= cutOff) shortest = failure;
    }
  }
  if (shortest) throw shortest;
}
