import { expect, test } from "vitest";
import { played, squares } from "./game.fixture";
import { Controls } from "./index";

/** Presses the keys, then gives the next `count` beats as text. */
function beats(controls: Controls, keys: string, count: number): string[] {
  for (const key of keys) expect(controls.press(key)).toBeNull();
  return Array.from({ length: count }, () => String(controls.beat()?.join(" ")));
}

test.each([
  ["ah", "left left"],
  ["sj", "down down"],
  ["dk", "up up"],
  ["fl", "right right"],
  ["a", "left none"],
  ["l", "none right"],
  ["SK", "down up"],
  ["gq ", "none none"],
])("R3: the keys %j give %s", (keys, tick) => {
  expect(beats(new Controls(), keys, 2)).toEqual([tick, "none none"]);
});

test("a held key starves nobody, and does not delay the next turn", () => {
  const controls = new Controls();
  expect(beats(controls, "sssssssk", 1)).toEqual(["down up"]);
  expect(beats(controls, "sssssf", 2)).toEqual(["right none", "none none"]);
});

test("a fast double turn takes two ticks, and a third turn is dropped", () => {
  const controls = new Controls();
  expect(beats(controls, "sfd", 3)).toEqual(["down none", "right none", "none none"]);
  expect(beats(controls, "d", 1)).toEqual(["up none"]);
});

test("clear forgets queued and played turns", () => {
  const controls = new Controls();
  beats(controls, "skh", 1);
  controls.clear();
  expect(beats(controls, "s", 1)).toEqual(["down none"]);
});

test("R9: without glide, each press is a tick in which only that worm moves", () => {
  const controls = new Controls({ glide: false });
  const ticks = [..."sskxs"].flatMap((key) => controls.press(key)?.join(" ") ?? []);
  expect(ticks).toEqual(["down none", "down none", "none up", "down none"]);
  expect(controls.beat()).toBeNull();
  const { view } = played({ glide: false }, ...ticks);
  expect(view.worms.map((worm) => worm.segments[0])).toEqual(squares("0,3 29,28"));
  expect(view.movedTogether).toBe(false);
});

test("R9: without glide, a bot takes its own tick on the beat, and two bots take turns", () => {
  const one = new Controls({ glide: false, bots: [1] });
  expect([one.press("s"), one.botsDue, one.beat("up")]).toEqual([
    ["down", "none"],
    [1],
    ["none", "up"],
  ]);
  const two = new Controls({ glide: false, bots: [1, 0] });
  const ticks = [0, 1, 2].map(() => `${two.botsDue}: ${two.beat("up")}`);
  expect(ticks).toEqual(["0: up,none", "1: none,up", "0: up,none"]);
});

test("with glide, a bot's action joins the person's, and no key steers its worm", () => {
  const controls = new Controls({ bots: [0] });
  expect([controls.lookUp("a"), controls.steer(0, "up")]).toEqual([null, null]);
  controls.steer(1, "left");
  expect([controls.botsDue, controls.beat("none")]).toEqual([[0], ["none", "left"]]);
  expect(new Controls({ bots: [1, 0] }).beat("down", "up")).toEqual(["down", "up"]);
});

test("the arrows steer only a person who plays alone", () => {
  expect(new Controls({ bots: [0] }).lookUp("ArrowUp")).toEqual({ seat: 1, direction: "up" });
  expect(new Controls().lookUp("ArrowUp")).toBeNull();
  expect(new Controls({ bots: [0, 1] }).lookUp("ArrowUp")).toBeNull();
});

test("bad input is named, and costs no queued turn", () => {
  expect(() => new Controls({ bots: [2] })).toThrow("bots.0 must be 0 or 1, not 2.");
  const controls = new Controls({ bots: [1] });
  controls.press("s");
  expect(() => controls.press(undefined as never)).toThrow("A key must be text");
  expect(() => controls.steer(0, "none" as never)).toThrow('not "none"');
  expect(() => controls.beat()).toThrow("must be a list of 1");
  expect(() => controls.beat("north" as never)).toThrow('not "north"');
  expect(controls.beat("up")).toEqual(["down", "up"]);
});
