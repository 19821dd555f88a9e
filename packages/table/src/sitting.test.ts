import { battleshipGame } from "@games/battleship";
import { Session } from "@games/core";
import { moonchessGame } from "@games/moonchess";
import { expect, test } from "vitest";
import { Host } from "./host";
import { Playback } from "./playback";
import { Sitting } from "./sitting";

test.each([
  ["says so", battleshipGame],
  ["does not say", { rules: battleshipGame.rules }],
])(
  "in a game with secrets that %s, the screen shows nobody's until the next has it",
  async (_, game) => {
    const sitting = new Host(game, { seed: 1 }).sit();
    const shown = [];
    sitting.handOver();
    const stop = sitting.screen.subscribe(({ seat }) => shown.push(seat));
    await sitting.screen.act("auto");
    expect([sitting.mover, sitting.awaited, sitting.holder]).toEqual([1, 1, 0]);
    await expect(sitting.screen.act("auto")).rejects.toThrow("spectator");
    sitting.handOver();
    expect(sitting.screen.observation.view.fleets[0]).toBeNull();
    stop();
    await sitting.screen.act("auto");
    expect(shown).toEqual([0, null, 1]);
  },
);

test("without secrets, the screen follows the turn", async () => {
  const sitting = new Host(moonchessGame).sit();
  await sitting.screen.act("a2b3");
  expect([sitting.awaited, sitting.screen.observation.seat]).toEqual([undefined, 1]);
  sitting.controls.undo();
  expect(sitting.screen.observation).toMatchObject({ seat: 0, step: 0 });
});

test("a lone person keeps the screen while others act", async () => {
  const host = new Host(battleshipGame);
  const sitting = new Sitting([1], (seat) => host.connect(seat));
  expect([sitting.mover, sitting.screen.observation.seat, sitting.controls]).toEqual([
    undefined,
    1,
    undefined,
  ]);
  await host.connect(0).act("auto");
  expect([sitting.mover, sitting.awaited]).toEqual([1, undefined]);
});

test("a playback's connection follows each seek, and cannot act", async () => {
  const session = new Session(moonchessGame.rules);
  session.step("a2b3");
  const playback = new Playback(moonchessGame, session.record());
  const connection = playback.connect(0);
  const steps = [];
  connection.subscribe(({ step }) => steps.push(step));
  for (const step of [1, 0]) playback.seek(step);
  expect(steps).toEqual([0, 1, 0]);
  await expect(connection.act("a2b3")).rejects.toThrow("spectator");
});
