import {
  type BattleshipTypes,
  type BattleshipView,
  battleshipBots,
  battleshipRules,
  type Cell,
  shipOdds,
} from "@games/battleship";
import { type Bot, Session } from "@games/core";
import { expectTypeOf, test } from "vitest";

const session = new Session(battleshipRules, {
  options: { preset: "classic", fleet: [3, { name: "Tug", length: 2 }] },
});

test("a misspelt action does not compile", () => {
  session.step("Z26");
  session.step("B7 across");
  session.step("auto");
  // @ts-expect-error: not canonical
  session.step("b7");
  // @ts-expect-error: there is no such row
  session.step("B27");
  // @ts-expect-error: there is no such direction
  session.step("B7 up");
});

test("a misspelt option does not compile", () => {
  // @ts-expect-error: there is no such mode
  new Session(battleshipRules, { options: { mode: "salvos" } });
  // @ts-expect-error: there is no such key
  new Session(battleshipRules, { options: { size: 8 } });
});

test("views, events, bots and odds are typed without a type argument", () => {
  const view = session.view(0);
  expectTypeOf(view).toEqualTypeOf<BattleshipView>();
  // @ts-expect-error: a view is read-only
  view.shots[0].pop();
  for (const event of session.step("A1")) {
    if (event.type === "sunk") expectTypeOf(event.name).toBeString();
    // In a list, as the matcher takes ten seconds over a bare union of 676 members.
    if (event.type === "miss") expectTypeOf([event.cell]).toEqualTypeOf<Cell[]>();
  }
  expectTypeOf(battleshipBots.expert()).toExtend<Bot<BattleshipTypes>>();
  expectTypeOf(shipOdds(view.options, view.shots[0]).layouts).toEqualTypeOf<number | null>();
});
