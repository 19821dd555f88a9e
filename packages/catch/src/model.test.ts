// The engine against a second, plain reading of the rules, on boards small enough for every clash.
import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { Catch, type CatchAction, type CatchSetup, type HiddenSquare } from "./index";

const STEPS = { left: [-1, 0], down: [0, 1], up: [0, -1], right: [1, 0] } as const;
const ACTIONS = ["left", "down", "up", "right", "none"] as const;

/** A worm is an array of "x,y" texts. */
function model({
  size,
  glide,
  fragile,
  hidden,
  maxTicks,
  rightOfWay,
}: Required<Omit<CatchSetup, "start">>) {
  const row = [0, 1, 2, 3, 4];
  const worms = [row.map((x) => `${x},0`), row.map((x) => `${size - 1 - x},${size - 1}`)];
  const squares = new Map((hidden as HiddenSquare[]).map(({ x, y, kind }) => [`${x},${y}`, kind]));
  const headings: CatchAction[] = ["none", "none"];
  let ticks = 0;

  function move(worm: string[], seat: number, action: CatchAction): boolean {
    if (action !== "none" || !glide) headings[seat] = action;
    const heading = headings[seat];
    if (heading === "none") return false;
    const head = worm[0].split(",").map((at, axis) => Number(at) + STEPS[heading][axis]);
    if (head.some((at) => at < 0 || at >= size)) return false;
    worm.unshift(head.join());
    worm.pop();
    return true;
  }

  function uncover(worm: string[]): void {
    const kind = squares.get(worm[0]);
    squares.delete(worm[0]);
    if (kind === "plus") worm.push(worm[worm.length - 1]);
    if (kind === "minus" && worm.length > 1) worm.shift();
  }

  function tick(actions: CatchAction[]) {
    const holder = (rightOfWay + Math.floor(ticks++ / 8)) % 2;
    const before = worms.map(([head]) => head);
    const movers = [0, 1].filter((seat) => move(worms[seat], seat, actions[seat]));
    const swapped = worms[0][0] === before[1] && worms[1][0] === before[0];
    const touchers = movers.filter((seat) => swapped || worms[1 - seat].includes(worms[seat][0]));
    if (touchers.length > 0) {
      return { winner: touchers.length === 2 ? holder : touchers[0], reason: "caught" };
    }
    const dead = movers.filter((seat) => fragile && worms[seat].lastIndexOf(worms[seat][0]) > 0);
    if (dead.length > 0) return { winner: dead.length === 2 ? null : 1 - dead[0], reason: "self" };
    for (const seat of movers) uncover(worms[seat]);
    return ticks === maxTicks ? { winner: null, reason: "time" } : null;
  }

  return { worms, tick };
}

test("the engine agrees with a plain model of the rules, tick by tick, in random games", {
  tags: "slow",
}, () => {
  const rng = createRng("model");
  const endings = new Set<string>();
  for (let round = 0; round < 1500; round++) {
    const size = 6 + rng.int(2);
    const options = {
      size,
      glide: rng.int(2) === 0,
      fragile: rng.int(3) === 0,
      maxTicks: 1 + rng.int(80),
      rightOfWay: rng.int(2) as 0 | 1,
      hidden: Array.from({ length: rng.int(11) }, (_, index) => ({
        x: index >> 1,
        y: (index % 2) * 3 + rng.int(3),
        kind: rng.int(3) === 0 ? ("plus" as const) : ("minus" as const),
      })),
    };
    const game = new Catch(options, rng);
    const plain = model(options);
    const seen: unknown[] = [];
    const expected: unknown[] = [];
    while (!game.outcome) {
      const actions = [ACTIONS[rng.int(5)], ACTIONS[rng.int(5)]];
      game.step(actions);
      const worms = game
        .view()
        .worms.map(({ segments }) => segments.map(({ x, y }) => `${x},${y}`));
      seen.push(JSON.stringify([game.outcome, worms]));
      expected.push(JSON.stringify([plain.tick(actions), plain.worms]));
    }
    expect(seen).toEqual(expected);
    endings.add(`${game.outcome.reason} ${game.outcome.winner}`);
  }
  expect(endings).toEqual(
    new Set(["caught 0", "caught 1", "self 0", "self 1", "self null", "time null"]),
  );
});
