// The plain screen at games from defineGame.
import { fileURLToPath } from "node:url";
import { describe, expect } from "vitest";
import { test } from "../testing/no-games.fixture";
import { KEYS } from "../testing/terminal.fixture";

const example = (name) => fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url));
const BLURT = example("blurt.ts");
const bots = (bot, ...seats) => seats.flatMap((seat) => [`--p${seat}`, bot]);
const HEARTS = ["play", example("hearts/game.ts"), "--seed", "1", ...bots("random", 2, 3, 4)];

/**
 * A game of so many steps, with these moves. Limits are long, as no test may lean on real time.
 * It is CommonJS, which loads without a compiler.
 */
const game = (moves, { seats = 1, active = "0", steps = 1, more = "" } = {}) => `
const { defineGame, integer, oneOf, someOf, text } = require("@games/core");
module.exports = defineGame({
  id: "market",
  seats: ${seats},
  setup: () => ({ step: 0, said: "" }),
  active: ({ step }) => (${active}),
  moves: () => Object.fromEntries(Object.entries({ ${moves} }).map(([name, args]) =>
    [name, { args, play(state, values, { seat }) { state.said = seat + " " + Object.values(values); } }])),
  afterStep: (state) => void state.step++,
  outcome: ({ step }) => (step < ${steps} ? null : { winners: [0], reason: "done" }),
  view: (state) => state,
  render: ({ step, said }) => "Step " + step + ": " + said,
  ${more}
});`;

describe("through pipes", () => {
  test("a pass in Hearts is one line of usage, and is typed in any order and case", async ({
    games,
  }) => {
    const { stdout } = await games.run(HEARTS, ["quit"]);
    const hand = /Your hand: (.*)/.exec(stdout)[1].match(/\w\w/g);
    expect(stdout.replaceAll("\n", " ")).toContain(`may: pass <cards: 3 of ${hand.join(", ")}> P`);
    const cards = hand.slice(-3);
    const typed = [`pass ${hand[0]}`, cards.toReversed().join(" ").toLowerCase(), "quit"];
    const { record, stderr } = await games.json(HEARTS, typed);
    expect(stderr).toMatch(/^cards must be 3 of .*not 1 of them/);
    expect(record.steps[0][0]).toBe(`pass cards=[${cards.toSorted()}]`);
  });

  test("a clue stays text, even a command's name, and a slash gives the command", async ({
    games,
  }) => {
    const pass = ["wait", "wait"];
    const typed = ["quit", ...pass, "\x1b[2J resign", ...pass, "/help", "help", "wait", "/quit"];
    const { stdout, status } = await games.run(["play", BLURT], typed);
    expect(stdout.match(/(?<=says: ).*/g)).toEqual(["quit", "\\u001b[2J resign", "help"]);
    expect(stdout).toContain("Also: /resign, /quit.");
    expect(stdout).toContain("Suns: Player 1 and Player 3. Moons: Player 2.");
    expect(stdout).not.toMatch(/ s left/);
    expect([stdout.includes("\x1b"), status]).toEqual([false, 0]);
  });

  test("an item or a move with a command's name is played, and help has the rules", async ({
    games,
  }) => {
    const moves = 'say: () => ({ word: oneOf(["Quit", "stay"]) }), resign: () => true';
    games.write("game.js", game(moves, { steps: 2, more: 'instructions: "Say it.\\nTwice."' }));
    const { record, stderr } = await games.json("play game.js", ["help", "quit", "resign"]);
    expect(record.steps).toEqual([["say word=Quit"], ["resign"]]);
    expect(stderr).toMatch(/^Say it\.\nTwice\.\n\nYou may: say <word: one of Quit, stay>\n/);
  });

  test("in a race people answer in turn or by number, and bots wait for them", async ({
    games,
  }) => {
    const race = { seats: 3, active: "{ any: [0, 1, 2], within: 1 }", steps: 3 };
    games.write(
      "game.js",
      game("buzz: () => true", {
        ...race,
        more: 'bots: { keen: () => ({ choose: () => "buzz" }) }',
      }),
    );
    const typed = ["2: buzz", "wait", "1: buzz", "wait", "wait"];
    const { record } = await games.json("play game.js --p3 keen", typed);
    expect(record.steps.map((step) => step.indexOf("buzz"))).toEqual([1, 0, 2]);
  });

  test("a range of seats follows the flags, past the ninth", async ({ games }) => {
    games.write("game.js", game("go: () => true", { seats: "{ min: 2, max: 12 }" }));
    expect((await games.json("play game.js --p11=random", ["go"])).record.options).toEqual({
      seats: 11,
    });
    const given = await games.json('play game.js --p3 random --options {"seats":5}', ["go"]);
    expect(given.record.options).toEqual({ seats: 5 });
    const { stderr } = await games.run("play game.js --p13 random");
    expect(stderr).toContain("There is no --p13: the game has 12 seats.");
  });

  test("a seat that is out of play is told so", async ({ games }) => {
    const more = "outOfPlay: ({ step }) => (step > 0 ? [0] : [])";
    games.write("game.js", game("go: () => true", { seats: 2, active: "step", steps: 2, more }));
    const { stdout } = await games.run("play game.js --p2 random", ["go"]);
    expect(stdout).toContain("Player 1 is out of play.\n");
  });
});

describe("at a terminal", () => {
  test("keys, clicks and typing build a move one argument at a time", async ({ games }) => {
    const offer = `offer: () => ({ give: someOf(["wool", "ore", "wool"], 1, 2), price: integer(5, 1e6), note: text(9, ["hi"]) })`;
    const jump = `jump: () => [{ from: oneOf(["a1"]), to: oneOf(["a2"]) }, { from: oneOf(["c1"]), to: oneOf(["c2", "c3"]) }]`;
    games.write("game.js", game(`${offer}, ${jump}`, { steps: 2 }));
    const terminal = games.open("play game.js --save game.json");
    const click = async (label, ...then) => {
      terminal.click(terminal.find(label));
      await terminal.sees(...then);
    };
    await terminal.sees("Choose a move:");
    terminal.press(KEYS.enter, KEYS.right, KEYS.enter, KEYS.enter, KEYS.left, KEYS.up, KEYS.left);
    await terminal.sees("pick 1 to 2 (1 so far)", /\[wool\] +ore +wool/);
    await click("ore", "(2 so far)");
    await click("Done", "price: type a whole number from 5 to 1000000");
    await click("+10", /or take\s+15/);
    terminal.enter("4");
    await terminal.sees("price must be a whole number from 5");
    terminal.enter("1,500", "quit");
    await terminal.sees("Step 1: 0 ore,wool,quit,1500");
    await click("jump", "from: pick one");
    await click("a1", "to: pick one");
    await click("Back", "c1");
    await click("c1", /c2 +c3/, (screen) => !screen.includes("a2"));
    terminal.click(terminal.find("c3"));
    expect(await terminal.ended()).toBe(0);
    expect(games.read("game.json").steps[1]).toEqual(["jump from=c1 to=c3"]);
  });

  test("two race at one keyboard, and one who waited may still move", async ({ games }) => {
    const race = {
      seats: 2,
      active: "{ any: [0, 1], within: 3.6e6 }",
      more: 'instructions: "Be quick."',
    };
    games.write("game.js", game("buzz: () => true", race));
    const terminal = games.open("play game.js --save game.json");
    await terminal.sees(/The first to move counts\. 3\d{3} s left\./, "Player 1, your move:");
    terminal.enter("help");
    await terminal.sees("Be quick.");
    terminal.enter("", "wait");
    await terminal.sees("Player 2, your move:");
    terminal.press("\t");
    await terminal.sees("You wait, but may still move.", "Player 1, your move:");
    terminal.enter("buzz");
    expect(await terminal.ended()).toBe(0);
    expect(games.read("game.json").steps).toEqual([["buzz", "wait"]]);
  });

  test("a clue of escapes stays text, and the teller's word is handed over", async ({ games }) => {
    const more = "view: (state, seat) => ({ ...state, secret: seat === 0 })";
    const active = "step === 1 ? { any: [1, 2] } : 0";
    const moves =
      "say: ({ step }) => step !== 1 && { clue: text(99, ['hi']) }, buzz: ({ step }) => step === 1";
    games.write("game.js", game(moves, { seats: 3, active, steps: 3, more }));
    const terminal = games.open("play game.js");
    await terminal.sees("Hand over to Player 1");
    terminal.enter("", `say clue=${JSON.stringify("\x1b[2J".repeat(20))}`);
    await terminal.sees("\\u001b[2J\\u001b[2J", "Player 2, your move:");
    terminal.enter("buzz");
    await terminal.sees("Step 2", "Hand over to Player 1");
  });
});
