import { Session } from "@games/core";
import { expect, test } from "vitest";
import { commentate, quidditchGame } from "./index";
import { certain } from "./script.fixture";

const options = {
  home: { ...certain({ goal: true, snitch: true }), name: "Owls" },
  away: certain({}),
};

test("a round is told team by team, and then the snitch", () => {
  const events = new Session(quidditchGame.rules, { options }).step();
  const audience = { seat: null, names: ["Owls", "Away"], step: 1 };
  const remarks = commentate(events, audience);
  expect(remarks).toEqual([
    {
      seat: 0,
      kind: "goal",
      text: "Goal for Owls! Keeper holds the hoops; Beater 1 and Beater 2 clear the way; Chaser 1, Chaser 2 and Chaser 3 score.",
    },
    { seat: 1, kind: "play", text: "Away: nobody gets near the ball." },
    { seat: 0, kind: "snitch", text: "Seeker catches the snitch for Owls!" },
  ]);
  expect(quidditchGame.describeStep(events, audience)).toEqual(remarks.map(({ text }) => text));
});

test("the scoreboard is a table", () => {
  const session = new Session(quidditchGame.rules, { options });
  session.step();
  expect(quidditchGame.render(session.view(null)).split("\n")).toEqual([
    "Round 1 of 100  Goals  Snitch  Score",
    "Owls                1  caught    151",
    "Away                0       -      0",
  ]);
  expect(quidditchGame.describeReason(session.outcome, [])).toBe("the snitch is caught");
});

test.each([
  ["Owls", "Bats", ["Owls", "Bats"]],
  ["  ", "Bats", ["Home", "Bats"]],
  ["Owls", "Owls ", ["Owls (home)", "Owls (away)"]],
])("teams named %j and %j are told apart", (home, away, names) => {
  const full = quidditchGame.rules.parseOptions({ home: { name: home }, away: { name: away } });
  expect(quidditchGame.seatNames(full)).toEqual(names);
});
