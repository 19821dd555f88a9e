import { createRng, Session } from "@games/core";
import { expect, test } from "vitest";
import { Match, type QuidditchEvent, quidditchRules } from "./index";
import { certain, scripted } from "./script.fixture";

const IDLE = [0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9];
const GOAL = [0, 0, 0, 0, 0, 0, 0.9];
const SNITCH = [0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0];

test.each([
  ["home alone finds the snitch", { snitch: true }, { goal: true }, 0, "snitch", [150, 1]],
  ["away alone finds the snitch", { goal: true }, { snitch: true }, 1, "snitch", [1, 150]],
  [
    "both find it, away leads",
    { snitch: true },
    { snitch: true, goal: true },
    1,
    "snitch",
    [150, 151],
  ],
  ["both find it, level", { snitch: true }, { snitch: true }, null, "snitch", [150, 150]],
  ["no snitch, home leads", { goal: true }, {}, 0, "rounds", [100, 0]],
  ["no snitch, away leads", {}, { goal: true }, 1, "rounds", [0, 100]],
  ["no snitch, level", { goal: true }, { goal: true }, null, "rounds", [100, 100]],
])("R5: %s", (_, home, away, winner, reason, scores) => {
  const result = new Match({ home: certain(home), away: certain(away) }).start();
  expect(result).toMatchObject({ winner, reason, round: reason === "snitch" ? 1 : 100 });
  expect(result.teams.map((team) => team.score)).toEqual(scores);
});

test("R5: the snitch wins even for a team that is behind on points", () => {
  const draws = Array.from({ length: 200 }, () => [...GOAL, ...IDLE]).flat();
  const result = new Match({ rounds: 500 }).start(scripted(...draws, ...IDLE, ...SNITCH));
  expect(result).toMatchObject({ winner: 1, round: 201, teams: [{ score: 200 }, { score: 150 }] });
});

test("R6: new Match().start() plays a whole match and returns the result", () => {
  const match = new Match();
  const result = match.start();
  expect(result.round).toBeGreaterThanOrEqual(1);
  expect(result.round).toBeLessThanOrEqual(100);
  expect(result.teams.map((team) => team.name)).toEqual(["Home", "Away"]);
  expect(match.outcome).toEqual({ winner: result.winner, reason: result.reason });
  expect(match.start()).toEqual(result);
});

test("R6: away plays the round in which home finds the snitch", () => {
  const result = new Match().start(scripted(...SNITCH, ...GOAL));
  expect(result).toMatchObject({ winner: 0, round: 1, teams: [{ goals: 0 }, { goals: 1 }] });
});

test("a snitch in the last round is a snitch", () => {
  const result = new Match({ rounds: 1 }).start(scripted(...GOAL, ...SNITCH));
  expect(result).toMatchObject({ winner: 1, reason: "snitch" });
});

test("events say who did what, in order", () => {
  const events: QuidditchEvent[] = [];
  const match = new Match({ away: { seeker: { name: "Ada", number: 9 } } });
  match.start(scripted(0, 0.9, 0, 0, 0.9, 0, 0.9, ...SNITCH), (event) => events.push(event));
  const first = { name: "Chaser 1", number: 3, chance: 0.3 };
  const third = { name: "Chaser 3", number: 5, chance: 0.3 };
  expect(events).toEqual([
    { type: "save", round: 1, seat: 0, player: { name: "Keeper", number: 1, chance: 0.7 } },
    { type: "block", round: 1, seat: 0, player: { name: "Beater 2", number: 7, chance: 0.4 } },
    { type: "attack", round: 1, seat: 0, player: first },
    { type: "attack", round: 1, seat: 0, player: third },
    { type: "goal", round: 1, seat: 0, chasers: [first, third], goals: 1 },
    { type: "snitch", round: 1, seat: 1, player: { name: "Ada", number: 9, chance: 0.05 } },
  ]);
});

test("a match alone and a session play the same game from the same seed", () => {
  const session = new Session(quidditchRules, { seed: "same" });
  while (!session.outcome) session.step();
  expect(new Match().start(createRng("same")).teams).toEqual(session.view(null).teams);
});

test("a match alone refuses an action, and a round after the end", () => {
  const match = new Match({ rounds: 1 });
  expect(match.check(0, "go" as never)).toBe("not-your-turn");
  expect(() => match.step(["go" as never], scripted())).toThrow("takes 0 actions");
  expect(match.view().round).toBe(0);
  match.start();
  expect(match.check(0, "go" as never)).toBe("game-over");
  expect(() => match.step([], scripted())).toThrow("The game is over.");
});

test("a clone and an imagined match go on from the same standing, on their own", () => {
  const match = new Match();
  match.step([], scripted(...GOAL, ...IDLE));
  for (const copy of [match.clone(), quidditchRules.imagine(match.view(), scripted())]) {
    copy.step([], scripted(...GOAL, ...SNITCH));
    expect(copy.view(null)).toMatchObject({ round: 2, teams: [{ score: 2 }, { score: 150 }] });
  }
  expect(match.view()).toMatchObject({ round: 1, outcome: null, teams: [{ score: 1 }, {}] });
});
