import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { Beater, Chaser, Keeper, Player, Seeker } from "./index";
import { scripted, tolerance } from "./script.fixture";

const roles = [
  { role: "keeper", Role: Keeper, chance: 0.7 },
  { role: "seeker", Role: Seeker, chance: 0.05 },
  { role: "chaser", Role: Chaser, chance: 0.3 },
  { role: "beater", Role: Beater, chance: 0.4 },
];

test.each(roles)("R1: a $role is a Player with a name and a number", ({ role, Role }) => {
  const player = new Role({ name: "Ada", number: 12 });
  expect(player).toBeInstanceOf(Player);
  expect(player).toMatchObject({ role, name: "Ada", number: 12 });
});

test.each(roles)("R2: a $role succeeds with chance $chance", ({ role, Role, chance }) => {
  const player = new Role();
  expect(player.isSuccessful(scripted(chance - 1e-12))).toBe(true);
  expect(player.isSuccessful(scripted(chance))).toBe(false);

  const rng = createRng(role);
  const trials = 100_000;
  let successes = 0;
  for (let trial = 0; trial < trials; trial++) successes += Number(player.isSuccessful(rng));
  expect(Math.abs(successes / trials - chance)).toBeLessThan(tolerance(chance, trials));
});

test("a chance of 0 never succeeds, and a chance of 1 always does", () => {
  expect(new Seeker({ chance: 0 }).isSuccessful(scripted(0))).toBe(false);
  expect(new Seeker({ chance: 1 }).isSuccessful(scripted(1 - 2 ** -53))).toBe(true);
});

test("an attempt needs no generator", () => {
  const player = new Chaser({ chance: 0.5 });
  expect(new Set(Array.from({ length: 100 }, () => player.isSuccessful())).size).toBe(2);
});

test("a player's constructor names a wrong value", () => {
  expect(() => new Keeper({ chance: 70 })).toThrow("chance must be a number from 0 to 1, not 70.");
  expect(() => new Keeper("Ada" as never)).toThrow('The player must be an object, not "Ada".');
});
