// A game with no end, in which some actions and options go wrong in every way that code can.
import { parentPort } from "node:worker_threads";
import { defineRuleset } from "@games/core";

/** It first tells `timeOnlyForLoops`. */
export function loopForEver() {
  new BroadcastChannel("loops").postMessage(null);
  for (;;);
}

function misbehave(how) {
  if (how === "throw") throw new Error("the secret is swordfish");
  if (how === "exit") process.exit(1);
  // Its thread ends as the next job comes in.
  if (how === "litter") parentPort.on("message", () => process.exit(1));
  if (how === "loop") loopForEver();
}

const rules = defineRuleset({
  id: "trouble",
  seats: 2,
  options: (input) => ({ how: input.fields(["how"]).how.text(0, 10, "") }),
  setup({ how }) {
    misbehave(how);
    return { count: 0, noise: "" };
  },
  active: ({ count }) => count % 2,
  legalActions: () => ["a", "b", "c", "shout", "throw", "exit", "loop"],
  step(state, [action]) {
    state.count++;
    state.noise = action === "shout" ? `${state.count}`.repeat(500_000) : "";
    misbehave(action);
    return [{ type: "played", action }];
  },
  outcome: () => null,
  view: (state) => state,
});

const bot = (how) => () => ({ choose: () => misbehave(how) ?? how });
export default {
  rules,
  bots: { thrower: bot("throw"), looper: bot("loop"), litterer: bot("litter"), cheat: bot("z") },
};
