// How long the solver takes, tree included, in a process that has not run it before.
// CPU time alone would mislead: in so short a run, most of it is V8 compiling on other threads.
import { solve } from "@games/solver";
import { rules as leduc } from "../examples/leduc-poker";
import { rules as ticTacToe } from "../examples/tic-tac-toe";
import { oneDieLiarsDice } from "../packages/solver/src/one-die-liars-dice.fixture";
import { stopwatch } from "./lib/measure";
import { figure, report } from "./lib/report";

const GAMES = [
  { label: "Leduc poker", run: () => solve(leduc), most: 1 },
  { label: "Liar's Dice with one die each", run: () => solve(oneDieLiarsDice), most: 3 },
  { label: "Tic-tac-toe", run: () => solve(ticTacToe) },
];

for (const { label, run, most } of GAMES) {
  const start = process.cpuUsage();
  const elapsed = stopwatch();
  const { exploitability, positions, iterations } = run();
  const seconds = elapsed() / 1000;
  const { user, system } = process.cpuUsage(start);
  const met = exploitability <= 0.001 && seconds <= (most ?? Infinity);
  const target = most === undefined ? undefined : { text: `within ${most}`, met };
  report(`${label} to 0.001, seconds`, figure(seconds), target);
  report("  seconds of CPU, in all threads", figure((user + system) / 1e6));
  report("  positions, iterations", `${positions}, ${iterations}`);
}
