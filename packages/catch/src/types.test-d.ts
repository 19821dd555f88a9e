import { Controls, catchBots, catchRules, type Point } from "@games/catch";
import { play, Session } from "@games/core";
import { expectTypeOf, test } from "vitest";

test("a session is typed without a type argument", () => {
  const session = new Session(catchRules, { options: { hidden: [{ x: 1, y: 2, kind: "plus" }] } });
  expectTypeOf(session.view(0).worms[1].segments).toEqualTypeOf<readonly Point[]>();
  for (const event of session.step("left", "none")) {
    if (event.type === "found") expectTypeOf(event.kind).toEqualTypeOf<"plus" | "minus">();
  }
  play(session, [catchBots.easy(), catchBots.hard()]);
  const tick = new Controls().press("a");
  if (tick) session.step(...tick);
});

test("a misspelt action or option does not compile", () => {
  // @ts-expect-error: not a direction.
  new Session(catchRules).step("lfet", "none");
  // @ts-expect-error: a misspelt option.
  new Session(catchRules, { options: { glyde: false } });
  // @ts-expect-error: there are two seats.
  new Session(catchRules, { options: { rightOfWay: 2 } });
});
