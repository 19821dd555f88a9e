// The calls that a search on Catch lives on, and a checked, recorded tick through a session.
import { Catch, type CatchAction, type CatchSetup, catchRules } from "@games/catch";
import { createRng, Session } from "@games/core";
import { rates, type Work } from "./lib/measure";
import { figure, report } from "./lib/report";

const BATCH = 1000;
const rng = createRng("catch");
const legal = new Catch().legalActions(0);
const anyAction = (): CatchAction => legal[rng.int(legal.length)] as CatchAction;
/** Drawn beforehand, so that the generator is not what is timed. */
const ticks = Array.from({ length: 10_007 }, () => [anyAction(), anyAction()]);
let played = 0;

function nextTick(): CatchAction[] {
  return ticks[played++ % ticks.length] as CatchAction[];
}

/** The results are kept, so that the compiler cannot leave out the work. */
function repeated(make: () => object): Work {
  return (): number => Array.from({ length: BATCH }, make).length;
}

function works(options: CatchSetup): Record<string, Work> {
  const start = new Catch(options, rng);
  const view = start.view();
  return {
    step: (): number => {
      const game = start.clone();
      while (!game.outcome) game.step(nextTick());
      return game.view().tick;
    },
    "session.step": (): number => {
      const session = new Session(catchRules, { seed: played, options });
      while (!session.outcome) session.step(...nextTick());
      return session.view(null).tick;
    },
    clone: repeated(() => start.clone()),
    imagine: repeated(() => catchRules.imagine?.(view, rng) as object),
    view: repeated(() => start.view()),
  };
}

for (const hidden of [0, 10]) {
  const speeds = await rates(works({ hidden }), { rounds: 5, milliseconds: 200 });
  for (const [name, speed] of Object.entries(speeds)) {
    report(`${name} calls a second, ${hidden} hidden squares`, figure(speed));
  }
}
