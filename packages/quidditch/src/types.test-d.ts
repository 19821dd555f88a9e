import { Session, type Success } from "@games/core";
import {
  type Beater,
  type Chaser,
  type Keeper,
  quidditchRules,
  type Seeker,
  Team,
} from "@games/quidditch";
import { expectTypeOf, test } from "vitest";

test("R1: every role implements Success", () => {
  expectTypeOf<Keeper | Seeker | Chaser | Beater>().toExtend<Success>();
});

test("R4: setGoal is private", () => {
  // @ts-expect-error: only `play` can score.
  new Team().setGoal();
});

test("a session is typed without a type argument", () => {
  const session = new Session(quidditchRules, { options: { home: { keeper: { chance: 1 } } } });
  expectTypeOf(session.view(null).teams[1].score).toEqualTypeOf<number>();
  for (const event of session.step()) {
    if (event.type === "goal") expectTypeOf(event.goals).toEqualTypeOf<number>();
    else expectTypeOf(event.player.name).toEqualTypeOf<string>();
  }
  // @ts-expect-error: nobody acts.
  session.step("throw");
  // @ts-expect-error: a misspelt option.
  new Session(quidditchRules, { options: { round: 5 } });
  // @ts-expect-error: a team has three chasers.
  new Session(quidditchRules, { options: { home: { chasers: [{}, {}] } } });
});
