// How often each engine throws a result away, in positions whose exact values a separate program found.
//
// For a steadier count, draw more positions from tables of your own, or give limits in nodes:
//   npx tsx bench/moonchess-errors.bench.ts --tables FOLDER --positions 10000 --ours "nodes 20000"
import { parseArgs } from "node:util";
import { createRng, InputReader } from "@games/core";
import exact from "../packages/moonchess/src/fixtures/exact.json";
import { report } from "./lib/report";
import { drawCases, openFullTables } from "./moonchess/exact-games";
import { startFairyStockfish, startOurs, type UciEngine } from "./moonchess/uci-engine";

const { values } = parseArgs({
  options: {
    tables: { type: "string" },
    positions: { type: "string", default: "4000" },
    ours: { type: "string", default: "movetime 20" },
    theirs: { type: "string", default: "movetime 20" },
  },
});
const count = new InputReader(Number(values.positions), "--positions").integer(1, 100_000);
const cases = values.tables
  ? drawCases(openFullTables(values.tables), count, createRng("errors"))
  : exact.cases.map(([fen, , , keep]) => ({ fen: String(fen), keep: String(keep).split(" ") }));

async function errs(
  engine: UciEngine,
  limit: string,
  { fen, keep }: (typeof cases)[number],
): Promise<boolean> {
  await engine.newGame();
  const lines = await engine.ask(`position fen ${fen} - - 0 1\ngo ${limit}`, "bestmove");
  return !keep.includes(lines.at(-1)?.split(" ")[1] as string);
}

const [ours, theirs] = [startOurs(), startFairyStockfish()];
let [ourErrors, theirErrors] = [0, 0];
// By turns, so that a busy moment of the machine falls on both.
for (const each of cases) {
  if (await errs(ours, values.ours, each)) ourErrors++;
  if (theirs && (await errs(theirs, values.theirs, each))) theirErrors++;
}
ours.quit();
theirs?.quit();
const target = theirs
  ? { text: "at most a quarter of the peer's", met: ourErrors <= theirErrors / 4 }
  : undefined;
report(`moonchess: our errors in ${cases.length}, at ${values.ours}`, String(ourErrors), target);
if (theirs) report(`moonchess: Fairy-Stockfish's, at ${values.theirs}`, String(theirErrors));
