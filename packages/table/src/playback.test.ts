import { catchGame } from "@games/catch";
import { replay, Session } from "@games/core";
import { expect, test } from "vitest";
import { Playback } from "./playback";

test("every seek, near or far, forward or back, shows that step of the record", () => {
  const session = new Session(catchGame.rules, { seed: 1 });
  for (let tick = 0; tick < 600; tick++) session.step(tick % 2 ? "down" : "up", "none");
  session.end({ winner: 0, reason: "resigned" });
  const record = session.record();
  const playback = new Playback(catchGame, record);
  for (const step of [600, 599, 600, 300, 299, 0, 17, 9999, -1]) {
    playback.seek(step);
    const there = replay(catchGame.rules, record, Math.max(0, step));
    const { view, outcome, log } = playback.observe(null);
    expect({ view, outcome }).toEqual({ view: there.view(null), outcome: there.outcome });
    // The right of way changes hands every eight ticks.
    expect(log).toHaveLength(Math.floor(view.tick / 8));
  }
});
