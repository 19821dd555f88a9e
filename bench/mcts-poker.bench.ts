// How far the tree search can be exploited in poker. The figures are the same on every machine.
import { createMctsBot, type GameTypes, type Ruleset } from "@games/core";
import { estimatePolicy, exploitability, type Policy } from "@games/solver";
import { rules as kuhn } from "../examples/kuhn-poker";
import { rules as leduc } from "../examples/leduc-poker";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";

const ITERATIONS = 10_000;

function reportExploitability<T extends GameTypes>(
  rules: Ruleset<T>,
  samples: number,
  most: number,
): void {
  const estimate = estimatePolicy(createMctsBot(rules, { iterations: ITERATIONS }), { samples });
  // Suits change nothing, so views that differ only in them share their searches.
  const known = new Map<string, readonly number[]>();
  const policy: Policy<T> = (view, legalActions, seat) => {
    const key = JSON.stringify(view).replace(/[♠♥]/g, "");
    const chances = known.get(key) ?? estimate(view, legalActions, seat);
    known.set(key, chances);
    return chances;
  };
  const found = exploitability(rules, policy);
  const target = { text: `under ${most}`, met: found < most };
  report(`${rules.id}: exploitability (searches a view: ${samples})`, figure(found), target);
}

reportExploitability(kuhn, 20, 0.2);
if (isLongRun) reportExploitability(leduc, 8, 0.5);
