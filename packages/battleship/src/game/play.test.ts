import { play, Session } from "@games/core";
import { expect, test } from "vitest";
import { failure } from "../games.fixture";
import { battleshipBots, battleshipRules, Game, TurnsMode } from "../index";

const bots = () => [battleshipBots.hard(), battleshipBots.easy()];

test("R5: a game runs its own loop, to the end that a session with its seed reaches", async () => {
  const options = { mode: "salvo" };
  const game = new Game(options);
  const events = [];
  const outcome = await game.play(bots(), { seed: 7, onStep: (news) => events.push(...news) });
  const session = new Session(battleshipRules, { seed: 7, options });
  expect(outcome).toEqual(await play(session, bots()));
  expect(game.view(null)).toEqual(session.view(null));
  expect(events.at(-1)).toEqual({ type: "won", seat: outcome.winner });
});

test("after an illegal answer, the loop goes on from where the game stands", async () => {
  const game = new Game();
  const stubborn = { choose: (turn) => (turn.view().phase === "placing" ? "auto" : "A1") };
  await expect(game.play([stubborn, stubborn])).rejects.toThrow(
    failure("illegal-action", { fault: "already-shot" }),
  );
  const before = game.view(0);
  expect((await game.play(bots())).reason).toBe("sunk");
  expect([game.view(0).fleets[0], game.view(0).shots[0][0]]).toEqual([
    before.fleets[0],
    before.shots[0][0],
  ]);
});

test("a mode's own error reaches the caller", async () => {
  class Broken extends TurnsMode {
    firesAgain() {
      throw new Error("Broken mode");
    }
  }
  await expect(new Game({}, new Broken()).play(bots())).rejects.toThrow("Broken mode");
});
