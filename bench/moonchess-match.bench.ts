// `games uci` against Fairy-Stockfish. Only one of them thinks at a time.
//
// On a busy machine, node limits give a steadier result than the clock:
//   npx tsx bench/moonchess-match.bench.ts --ours "nodes 45000" --theirs "nodes 13000"
import { parseArgs } from "node:util";
import { InputReader } from "@games/core";
import type { Move } from "@games/moonchess";
import { median } from "./lib/measure";
import { figure, report } from "./lib/report";
import { type Contestant, describeMatch, playMatch } from "./moonchess/match";
import { startFairyStockfish, startOurs, type UciEngine } from "./moonchess/uci-engine";

const { values } = parseArgs({
  options: {
    pairs: { type: "string", default: "200" },
    seed: { type: "string", default: "match" },
    variant: { type: "string", default: "moonchess" },
    ours: { type: "string", default: "movetime 20" },
    theirs: { type: "string", default: "movetime 20" },
  },
});
const pairs = new InputReader(Number(values.pairs), "--pairs").integer(2, 2000);
const variant = new InputReader(values.variant, "--variant").choice([
  "moonchess",
  "crescent",
  "nova",
]);

/** `times` gets the milliseconds that each move took, to show that neither side overran. */
function contestant(engine: UciEngine, limit: string, times: number[]): Contestant {
  return {
    newGame: () => engine.newGame(),
    async choose(moves): Promise<Move> {
      const start = performance.now();
      const position = `position startpos moves ${moves.join(" ")}`;
      const lines = await engine.ask(`${position}\ngo ${limit}`, "bestmove");
      times.push(performance.now() - start);
      return lines.at(-1)?.split(" ")[1] as Move;
    },
  };
}

const theirs = startFairyStockfish(variant);
if (theirs) {
  const ours = startOurs(variant);
  const ourTimes: number[] = [];
  const theirTimes: number[] = [];
  const result = await playMatch(
    [contestant(ours, values.ours, ourTimes), contestant(theirs, values.theirs, theirTimes)],
    { pairs, seed: values.seed, variant },
  );
  ours.quit();
  theirs.quit();
  const target = { text: "at least 50%", met: result.score >= 0.5 };
  report(`${variant}: ${pairs * 2} games against Fairy-Stockfish`, describeMatch(result), target);
  report(`${variant}: our median move, at ${values.ours}`, `${figure(median(ourTimes))} ms`);
  report(`${variant}: its median move, at ${values.theirs}`, `${figure(median(theirTimes))} ms`);
}
