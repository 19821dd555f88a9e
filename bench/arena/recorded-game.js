// A game of one seat that does no work: it shows the turns that its options' file has recorded.
// As it runs in a lane's thread, it can also take the times and the heap that only that thread sees.
import { appendFileSync, readFileSync } from "node:fs";

let turns;
let games = 0;
/** The words that went with the latest view. */
let drawing;
let news;
/** For each move of this game, when its line was about to be written, and when its answer was read. */
let moves = [];

/** The arena turns these into JSON after the view, and then writes the line. */
function stamped(actions) {
  const toJSON = () => moves.push([performance.now()]) && actions;
  return Object.assign([...actions], { toJSON });
}

function engine(first, step, steps) {
  const turn = () => turns[(first + step) % turns.length];
  return {
    get active() {
      return step < steps ? [0] : [];
    },
    get outcome() {
      return step < steps ? null : { winner: 0, reason: "end" };
    },
    legalActions: () => turn().legalActions,
    check: () => null,
    step(_actions, _rng, emit) {
      step++;
      for (const event of turn().events) emit?.(event);
    },
    view() {
      ({ drawing = "", news = [] } = turn());
      return turn().view;
    },
    clone: () => engine(first, step, steps),
  };
}

const rules = {
  id: "recorded",
  version: 1,
  seats: () => 1,
  parseOptions: (options) => options,
  parseAction(text) {
    if (moves.at(-1)?.length === 1) moves.at(-1).push(performance.now());
    return text;
  },
  create({ file, steps, heapLog, timeLog }, rng) {
    turns ??= JSON.parse(readFileSync(file, "utf8"), (key, value) =>
      key === "legalActions" ? stamped(value) : value,
    );
    if (timeLog) appendFileSync(timeLog, moves.map((times) => `${times.join(" ")}\n`).join(""));
    moves = [];
    if (heapLog && ++games % 1000 === 0) {
      globalThis.gc?.();
      appendFileSync(heapLog, `${process.memoryUsage().heapUsed}\n`);
    }
    return engine(rng.int(turns.length), 0, steps);
  },
};

export default { rules, render: () => drawing, describeStep: () => news };
