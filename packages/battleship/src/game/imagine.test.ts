import { createRng, Session } from "@games/core";
import { expect, test } from "vitest";
import { failure, many, playOn, started } from "../games.fixture";
import { battleshipBots, battleshipRules } from "../index";
import { allLayouts, answers } from "../model.fixture";

const { imagine } = battleshipRules;

test.each([
  [{ preset: "classic", mode: "salvo" }, 7],
  [{ preset: "standard" }, 7],
  [{ preset: "sea-battle" }, 7],
  [{ fleet: many(25, 1) }, 45],
  [{ fleet: many(20, 5), touching: true, mode: "salvo" }, 17],
  [{ width: 26, height: 16, fleet: [...many(5, 5), ...many(15, 2), ...many(10, 1)] }, 350],
])(
  "imagines every stage of a game, for players and spectators (%#)",
  { tags: "slow" },
  (options, stride) => {
    const rng = createRng(1);
    const session = new Session(battleshipRules, { seed: 2, options });
    for (let step = 0; !session.outcome; step += step < 2 ? 1 : stride) {
      playOn(session, battleshipBots.easy(), () => session.revision >= step);
      for (const seat of [step % 2, null]) {
        const view = session.view(seat);
        expect(imagine(view, rng).view(seat)).toEqual(view);
      }
    }
  },
);

test("early in a game, every layout that fits is as likely as the next", { tags: "slow" }, () => {
  const options = { width: 4, height: 3, fleet: [3, 2], touching: true };
  const view = started(options, ["A2 across", "A3 across"], ["B2", "A1", "D1", "B1"]).view(0);
  const fitting = allLayouts(options).filter(
    (layout) => JSON.stringify(answers(layout, ["B2", "D1"])) === JSON.stringify(view.shots[0]),
  );
  const counts = new Map(fitting.map((layout) => [String(layout), 0]));
  const rng = createRng(1);
  for (let world = 0; world < 100 * fitting.length; world++) {
    const key = String(
      imagine(view, rng)
        .view(1)
        .fleets[1].map(({ cells }) => cells),
    );
    counts.set(key, counts.get(key) + 1);
  }
  expect(counts.size).toBe(fitting.length);
  for (const count of counts.values()) expect(Math.abs(count - 100)).toBeLessThan(40);
});

test("a view that no game gives is refused", () => {
  const view = started({}, ["auto"]).view(0);
  const impossible = { ...view, shots: [[{ cell: "E5", result: "sunk", ship: 0 }], []] };
  expect(() => imagine(impossible, createRng(1))).toThrow(/^The view fits no layout/);
  for (const wrong of [null, {}, "view"])
    expect(() => imagine(wrong, createRng(1))).toThrow(failure("bad-options"));
});

test("it explains the scattered hits on 60 ships that lie apart", { tags: "slow" }, () => {
  const fleet = [5, 4, 3, 3, 2, 2].flatMap((length) => many(10, length));
  const session = new Session(battleshipRules, {
    seed: 1,
    options: { width: 26, height: 26, fleet },
  });
  playOn(session, battleshipBots.easy(), () => session.revision >= 810);
  const view = session.view(0);
  expect(battleshipRules.imagine(view, createRng(1)).view(0)).toEqual(view);
});
