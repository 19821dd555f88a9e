import { replay } from "@games/core";
import { expect, test } from "vitest";
import golden from "./fixtures/golden.json";
import { layoutOf } from "./games.fixture";
import { battleshipRules } from "./index";

// If this fails, saved games break. Raise the rules' version instead of changing the file.
test.each(golden)(
  "the golden record of $name replays to the same fleets and winner",
  ({ record, fleets, winner }) => {
    const session = replay(battleshipRules, record);
    expect([0, 1].map((seat) => layoutOf(session, seat).map(String))).toEqual(fleets);
    expect(session.outcome).toEqual({ winner, reason: "sunk" });
    expect(session.record()).toEqual(record);
  },
);
