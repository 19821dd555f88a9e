import { play, Session } from "@games/core";
import { type Move, moonchessBots, moonchessRules, type PieceKind, search } from "@games/moonchess";
import { expectTypeOf, test } from "vitest";

test("a session is typed without a type argument", () => {
  const session = new Session(moonchessRules, { options: { variant: "nova" } });
  expectTypeOf(session.legalActions(0)).toEqualTypeOf<readonly Move[]>();
  // In a list, as the matcher takes ten seconds over a bare union of 625 members.
  expectTypeOf([search(session.view(0)).move]).toEqualTypeOf<(Move | null)[]>();
  for (const event of session.step("b1b2")) {
    if (event.type === "move") expectTypeOf(event.captured).toEqualTypeOf<PieceKind | null>();
    else expectTypeOf(event.outcome.winner).toEqualTypeOf<number | null>();
  }
  play(session, [moonchessBots.easy(), moonchessBots.expert({ nodes: 1000 })]);
});

test("a misspelt move, option or limit does not compile", () => {
  // @ts-expect-error: there is no rank 6.
  new Session(moonchessRules).step("a2a6");
  // @ts-expect-error: no such variant.
  new Session(moonchessRules, { options: { variant: "novar" } });
  // @ts-expect-error: no such option.
  new Session(moonchessRules, { options: { position: "" } });
  // @ts-expect-error: no such limit.
  search({}, { plies: 3 });
  const moves = { sun: [{ dx: 2, dy: 1, range: 1 }], moon: [], star: [] } as const;
  // @ts-expect-error: a stride is one box long.
  new Session(moonchessRules, { options: { variant: { start: "", moves } } });
});
