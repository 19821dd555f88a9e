import { Session } from "@games/core";
import { expect, test } from "vitest";
import { squares } from "./game.fixture";
import { Catch, Controls, catchGame } from "./index";

const start = [squares("1,0 0,0"), squares("3,1 4,1 5,1")];
const hidden = [
  { x: 2, y: 0, kind: "plus" },
  { x: 0, y: 5, kind: "minus" },
];
const options = { size: 6, start, hidden, rightOfWay: 0, glide: false };
const audience = { seat: null, names: ["Ann", "Bo"], step: 1 };

test("the drawing shows the worms and the right of way, and hidden squares only at the end", () => {
  const session = new Session(catchGame.rules, { options });
  const drawing = () => catchGame.render(session.view(0)).split("\n");
  const empty = Array(3).fill("......");
  expect(drawing()).toEqual([
    ...["rR....", "...Bbb", ...empty, "......"],
    "Tick 0 of 3000, 2 hidden",
    "Right of way: Red for 8 more ticks",
  ]);
  const told = ["right", "right", "down"]
    .flatMap((action) => session.step(action, "none"))
    .map((event) => catchGame.describeEvent(event, audience));
  expect(told).toEqual(["Ann finds a + and grows.", "Ann touches Bo."]);
  expect(drawing()).toEqual(["..rr..", "...Rbb", ...empty, "-.....", "Tick 3 of 3000"]);
});

test.each([
  [1, "caught", "Ann is caught"],
  [0, "self", "Bo ran into itself"],
  [null, "self", "both ran into themselves"],
  [null, "time", "time is up"],
  [0, "resigned", null],
])("a win of %j by %s is told as %j", (winner, reason, phrase) => {
  expect(catchGame.describeReason({ winner, reason }, audience.names)).toBe(phrase);
});

test("only hidden squares are secrets, and only two people without glide need no beats", () => {
  const { rules, hasSecrets, ticks } = catchGame;
  const secrets = [0, [], 1, hidden].map((hidden) => hasSecrets(rules.parseOptions({ hidden })));
  expect(secrets).toEqual([false, false, true, true]);
  const beats = (glide, bots) => ticks.controls(rules.parseOptions({ glide }), bots).needsBeats;
  expect([beats(true, []), beats(false, [1]), beats(false, [])]).toEqual([true, true, false]);
});

test("a game and its controls print as themselves, with no secret", () => {
  expect(String(new Catch(options)).split("\n")).toEqual([
    "Tick 0 on a board of 6 by 6 with 2 hidden",
    "red worm at 1,0 0,0",
    "black worm at 3,1 4,1 5,1",
  ]);
  const controls = new Controls();
  for (const key of "sf") controls.press(key);
  expect(String(controls)).toBe("red: down right; black: none");
});
