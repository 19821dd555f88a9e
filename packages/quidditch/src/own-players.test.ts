import { createRng, replay, Session } from "@games/core";
import { expect, test } from "vitest";
import { Chaser, Keeper, Match, matchOdds, Player, quidditchRules, Seeker, Team } from "./index";
import { certain } from "./script.fixture";

class Prodigy extends Seeker {
  override isSuccessful = () => true;
}
class Benched extends Chaser {
  override isSuccessful() {
    return false;
  }
}
const refusal = (path) => expect.objectContaining({ code: "bad-options", path });

test("teams and players do all that their rosters do", () => {
  const rosters = { home: { name: "Owls", keeper: { chance: 0.9 } }, away: { name: "Team" } };
  const keeper = new Keeper({ chance: 0.9 });
  const teams = { home: new Team({ name: "Owls", keeper }), away: new Team() };
  expect(teams.home.keeper).toBe(keeper);
  expect(new Match(teams).start(createRng(1))).toEqual(new Match(rosters).start(createRng(1)));
  expect(matchOdds(teams)).toEqual(matchOdds(rosters));
  const record = new Session(quidditchRules, { options: teams }).record();
  expect(replay(quidditchRules, record).record().options).toStrictEqual(
    quidditchRules.parseOptions(rosters),
  );
});

test("a team starts every match from nothing, and no match changes it", () => {
  const team = new Team(certain({ goal: true, snitch: true }));
  team.play();
  const { teams, winner } = new Match({ home: team, away: team }).start();
  expect([winner, teams[0].score, teams[1].score, team.score]).toEqual([null, 151, 151, 151]);
});

test("R2: a subclass's own isSuccessful decides its play, in a match and in its clone", () => {
  const home = new Team({
    ...certain({ goal: true }),
    seeker: new Prodigy({ chance: 0 }),
    chasers: [new Benched({ chance: 1 }), new Benched({ chance: 1 }), { chance: 1 }],
  });
  const match = new Match({ home, away: certain({}) });
  for (const played of [match.clone(), match]) {
    expect(played.start()).toMatchObject({ winner: 0, round: 1, teams: [{ goals: 0 }, {}] });
  }
});

test.each([
  [{ home: { seeker: new Prodigy() } }, "home.seeker"],
  [{ away: new Team({ chasers: [{}, new Benched(), {}] }) }, "away.chasers.1"],
])("a record and the odds refuse a player that plays by its own code (%#)", (options, path) => {
  expect(() => new Session(quidditchRules, { options })).toThrow(refusal(path));
  expect(() => matchOdds(options)).toThrow(refusal(path));
});

test("a wrong role, a wrong chance and a team's own play are refused", () => {
  class Lucky extends Keeper {
    override readonly chance = 70;
  }
  class Idle extends Team {
    override play = () => new Team().play();
  }
  expect(() => new Team({ keeper: new Seeker() })).toThrow(
    "keeper must be a keeper, not a seeker.",
  );
  expect(() => matchOdds({ home: { keeper: new Lucky() } })).toThrow("from 0 to 1, not 70.");
  expect(() => new Match({ away: new Idle() })).toThrow(refusal("away"));
});

test("a direct subclass of Player gets its role's defaults, and may join a team", () => {
  class Reserve extends Player {
    constructor() {
      super("beater");
    }
  }
  const [beater] = new Team({ beaters: [new Reserve(), {}] }).beaters;
  expect({ ...beater }).toEqual({ role: "beater", name: "Beater", number: 6, chance: 0.4 });
});

test("each class prints as itself", () => {
  const match = new Match({ home: certain({ goal: true, snitch: true }), away: certain({}) });
  match.start();
  expect([new Seeker({ name: "Ada" }), new Team({ name: "Owls" }), match].map(String)).toEqual([
    "Ada (seeker, number 2)",
    "Owls 0",
    "Home 151, Away 0 after round 1",
  ]);
});
