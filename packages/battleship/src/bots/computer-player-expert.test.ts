import { createRng, Session } from "@games/core";
import { expect, test } from "vitest";
import { choices, many, played, playOn, started } from "../games.fixture";
import { battleshipBots, battleshipModes, battleshipRules, shipOdds } from "../index";
import { distance, pointOf } from "../model.fixture";
import { shotsSaved } from "./expert/baseline.fixture";

const { easy, expert } = battleshipBots;

/** The shots that a bot needs for a random fleet. Seat 1 has the same fleet and copies each shot. */
function shotsToSink(bot, options, seed) {
  const layout = new Session(battleshipRules, { seed, options });
  layout.step("auto");
  const fleet = layout.view(0).fleets[0].map(({ cells, direction }) => `${cells[0]} ${direction}`);
  const session = started(options, fleet);
  while (!session.outcome) {
    const cell = bot.choose(session.turn(0));
    session.step(cell);
    if (!session.outcome) session.step(cell);
  }
  return session.view(0).shots[0].length;
}

// The targets, plus three standard errors of this sample. The benchmark holds it to the targets.
test.each([
  [{ preset: "classic" }, 44.25 + 1.3],
  [{ preset: "classic", touching: false }, 39 + 1],
  [{ preset: "standard" }, 49.6 + 1.6],
])("sinks a random fleet of %j in under %d shots on average", { tags: "slow" }, (options, most) => {
  const bot = expert();
  const shots = Array.from({ length: 400 }, (_, seed) => shotsToSink(bot, options, seed));
  expect(shots.reduce((sum, count) => sum + count) / shots.length).toBeLessThan(most);
});

test("the tuned weights beat firing at the likeliest square, on the same fleets", {
  tags: "slow",
}, () => {
  const savings = [{ preset: "classic" }, { preset: "classic", touching: false }].flatMap((setup) =>
    shotsSaved(battleshipRules.parseOptions(setup), 1000),
  );
  const mean = savings.reduce((sum, saved) => sum + saved) / savings.length;
  const error = Math.hypot(...savings.map((saved) => saved - mean)) / savings.length;
  expect(mean).toBeGreaterThan(3 * error);
});

test.each([
  [{ preset: "classic" }, 8],
  [{ preset: "classic", width: 12 }, 4],
])("opens %j in every turn and mirror image of one pattern", (options, symmetries) => {
  const openings = new Map();
  // Along the edges, where the first shots all miss.
  const fleet = ["A1 across", "A10 across", "A3 down", "A6 down", "I1 across"];
  for (let seed = 0; seed < 60; seed++) {
    const session = new Session(battleshipRules, { seed, options });
    for (const action of [...fleet, ...fleet]) session.step(action);
    playOn(session, expert(), () => session.view(0).shots[0].length === 7);
    const cells = session.view(0).shots[0].map(({ cell }) => cell);
    openings.set(String(cells), String(cells.map((a) => cells.map((b) => distance(a, b)))));
  }
  expect([openings.size, new Set(openings.values()).size]).toEqual([symmetries, 1]);
});

test.each(battleshipModes)("a used bot moves as a new one would, through undos, in %s", (mode) => {
  const [veteran, rng] = [expert(), createRng(mode)];
  for (const preset of ["classic", "classic", "standard", "sea-battle"]) {
    const session = new Session(battleshipRules, { seed: rng.int(1e9), options: { preset, mode } });
    while (!session.outcome) {
      const turn = () => session.turn(session.active[0]);
      const action = veteran.choose(turn());
      expect(action).toBe(expert().choose(turn()));
      const roll = rng.int(10);
      if (roll === 0) session.undo();
      else session.step(roll < 3 ? easy().choose(turn()) : action);
    }
  }
});

test.each([false, true])(
  "takes over any position, and seldom fires where no ship can be (touching: %s)",
  { tags: "slow" },
  (touching) => {
    const options = { width: 6, height: 6, fleet: [4, 3, 2, 2], touching };
    let [shots, wasted] = [0, 0];
    for (let seed = 0; seed < 40; seed++) {
      const session = new Session(battleshipRules, { seed, options });
      playOn(session, easy(), () => session.revision >= 22 + seed);
      while (!session.outcome) {
        const [seat] = session.active;
        const cell = expert().choose(session.turn(seat));
        const [x, y] = pointOf(cell);
        if (shipOdds(options, session.view(seat).shots[seat]).odds[y][x] === 0) wasted++;
        shots++;
        session.step(cell);
      }
    }
    expect(shots).toBeGreaterThan(300);
    // It counts each ship as if it were alone, so on a board this crowded it is now and then misled.
    expect(wasted / shots).toBeLessThan(0.05);
  },
);

test("knows that a hit beyond a sunk ship's length is another ship", () => {
  const options = { fleet: [2, 3], touching: true };
  const aims = choices(expert(), options, ["A1 across", "C1 down"], ["C1", "B1", "D1", "A1"], 5);
  expect(["C2", "C3"]).toEqual(expect.arrayContaining(aims));
});

test("spreads a salvo over the board, and closes in on a wounded ship", () => {
  const fleet = ["A1 across", "A2 across", "A3 across", "A4 across", "E6 across"];
  const salvo = (session) =>
    Array.from({ length: 5 }, () => {
      const cell = expert().choose(session.turn(0));
      session.step(cell);
      return cell;
    });
  const options = { preset: "classic", mode: "salvo" };
  const opening = salvo(started(options, fleet)).map(pointOf);
  const gaps = opening.flatMap(([x, y], index) =>
    opening.slice(0, index).map(([u, v]) => Math.abs(x - u) + Math.abs(y - v)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(1);
  const first = ["E6", "J10", "J8", "A10", "J1"];
  const second = salvo(started(options, fleet, [...first, ...first]));
  expect(second.slice(0, 4).sort()).toEqual(["D6", "E5", "E7", "F6"]);
});

test.each([
  { fleet: [5, 4, 3, 3, 2], touching: true },
  { fleet: [26, 20, ...many(20, 4), ...many(20, 3)], touching: true, mode: "salvo" },
  { fleet: [...many(10, 5), ...many(30, 2), ...many(20, 1)], mode: "streak" },
])("needs far fewer shots than there are squares on 26 by 26 (%#)", { tags: "slow" }, (options) => {
  const { shots, outcome } = played(expert(), { ...options, width: 26, height: 26 }, 1).view(null);
  expect(shots[outcome.winner].length).toBeLessThan(500);
});
