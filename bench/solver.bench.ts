// How long the solver takes, tree included, in a process that has not run it before.
import { solve } from "@games/solver";
import { rules as leduc } from "../examples/leduc-poker";
import { rules as ticTacToe } from "../examples/tic-tac-toe";
import { oneDieLiarsDice } from "../packages/solver/src/fixtures/one-die-liars-dice";
import { figure, report } from "./lib/report";

const GAMES = [
  { label: "Leduc poker", run: () => solve(leduc), most: 1 },
  { label: "Liar's Dice with one die each", run: () => solve(oneDieLiarsDice), most: 3 },
  { label: "Tic-tac-toe", run: () => solve(ticTacToe) },
];

for (const { label, run, most } of GAMES) {
  const start = process.cpuUsage();
  const { exploitability, positions, iterations } = run();
  const { user, system } = process.cpuUsage(start);
  const seconds = (user + system) / 1e6;
  const met = exploitability <= 0.001 && seconds <= (most ?? Infinity);
  const target = most === undefined ? undefined : { text: `within ${most}`, met };
  report(`${label} to 0.001, seconds of CPU`, figure(seconds), target);
  report("  positions, iterations", `${positions}, ${iterations}`);
}
