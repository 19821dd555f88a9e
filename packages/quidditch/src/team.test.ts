import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { Beater, Chaser, Keeper, Seeker, Team } from "./index";
import { certain, scripted, tolerance } from "./script.fixture";

test("R3: a team has a keeper, a seeker, three chasers, two beaters and no goals", () => {
  const team = new Team();
  expect(team.keeper).toBeInstanceOf(Keeper);
  expect(team.seeker).toBeInstanceOf(Seeker);
  expect(team.chasers.map((chaser) => chaser.constructor)).toEqual([Chaser, Chaser, Chaser]);
  expect(team.beaters.map((beater) => beater.constructor)).toEqual([Beater, Beater]);
  expect([team.goals, team.score, team.snitch]).toEqual([0, 0, false]);
  const players = [team.keeper, team.seeker, ...team.chasers, ...team.beaters];
  expect(players.map((player) => player.number)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test("R4: a goal takes the keeper, a beater and two chasers, in all 64 cases", () => {
  let goals = 0;
  for (let bits = 0; bits < 64; bits++) {
    const [k, b1, b2, c1, c2, c3] = [0, 1, 2, 3, 4, 5].map((bit) => Boolean((bits >> bit) & 1));
    const scores = k && (b1 || b2) && ((c1 && c2) || (c1 && c3) || (c2 && c3));
    const chance = (succeeds?: boolean) => ({ chance: Number(succeeds) });
    const team = new Team({
      keeper: chance(k),
      beaters: [chance(b1), chance(b2)],
      chasers: [chance(c1), chance(c2), chance(c3)],
    });
    expect(team.play().goal).toBe(scores);
    expect(team.goals).toBe(Number(scores));
    goals += team.goals;
  }
  expect(goals).toBe(12);
});

test("R4: setGoal is private, and the goals cannot be written", () => {
  const team = new Team();
  expect("setGoal" in team).toBe(false);
  expect(Reflect.set(team, "goals", 9)).toBe(false);
});

test("R4: a standard team scores in 9.6768% of rounds", () => {
  const team = new Team();
  const rng = createRng("goals");
  const rounds = 200_000;
  for (let round = 0; round < rounds; round++) team.play(rng);
  expect(Math.abs(team.goals / rounds - 0.096768)).toBeLessThan(tolerance(0.096768, rounds));
});

test("R5: the snitch is worth 150 points, and is no goal", () => {
  const team = new Team(certain({ goal: true, snitch: true }));
  team.play();
  expect(team.view()).toMatchObject({ goals: 1, snitch: true, score: 151 });
});

test("each player is tried once a round, even after the keeper has failed", () => {
  const team = new Team();
  const rng = scripted(0.9, 0.9, 0, 0, 0.9, 0, 0);
  expect(team.play(rng)).toEqual({
    save: false,
    beaters: [team.beaters[1]],
    chasers: [team.chasers[0], team.chasers[2]],
    goal: false,
    snitch: true,
  });
  expect(rng.float).toThrow("Too many draws.");
});
