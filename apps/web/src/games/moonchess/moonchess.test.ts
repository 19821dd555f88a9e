import { replay, Session } from "@games/core";
import { moonchessBots, moonchessRules } from "@games/moonchess";
import { expect, test } from "vitest";
import { runFor, stopTime } from "../../tests/clocks.fixture";
import {
  alertOn,
  arrowTo,
  button,
  centreOf,
  choose,
  drag,
  eventually,
  labelOf,
  news,
  PHONE,
  recordOn,
  result,
  square,
  tabTo,
} from "../../tests/player.fixture";
import { describeSite, visit, visitGame } from "../../tests/site.fixture";

/** A short game from the start, which Player 1 wins by checkmate. */
const MATE = ["a1b1", "a4b5", "e1d1", "a5a2", "b1b5"];
const MATE_IN_ONE = "4s/S4/2ks1/M4/2K1S w - - 0 1";

const panel = (page) => page.getByRole("region", { name: "Turn" });
const mover = (page) => panel(page).locator('[aria-current="true"]').textContent();
const presses = (page) => page.locator(".presses li").allTextContents();
const moves = (page) => page.locator(".moves li").allTextContents();

async function click(page, move) {
  await square(page, move.slice(0, 2)).click();
  await square(page, move.slice(2)).click();
}

/** Counts the workers' answers and ends, and holds back questions while `isHeld` is set. */
function watchWorkers() {
  window.workers = { answers: 0, ended: 0, held: [], isHeld: false };
  window.Worker = class extends Worker {
    constructor(...setup) {
      super(...setup);
      this.addEventListener("message", () => workers.answers++);
    }
    postMessage(question) {
      if (workers.isHeld) workers.held.push(() => super.postMessage(question));
      else super.postMessage(question);
    }
    terminate() {
      workers.ended++;
      super.terminate();
    }
  };
}

describeSite("Moonchess in the browser", () => {
  test("R9: a whole game is played by clicking and dragging", async () => {
    const page = await visit("moonchess");
    await choose(page, "Player 2", "Person");
    await button(page, "Start").click();
    for (const [ply, move] of MATE.entries()) {
      if (ply % 2 === 0) await click(page, move);
      else await drag(page, square(page, move.slice(0, 2)), square(page, move.slice(2)));
    }
    expect(await result(page)).toBe("Player 1 wins: checkmate.");
    expect(await page.locator('[aria-label$="in check"]').count()).toBe(1);
    const record = await recordOn(page);
    expect(record.steps.flat()).toEqual(MATE);
    expect(replay(moonchessRules, record).outcome).toEqual({ winner: 0, reason: "checkmate" });
  });

  test("a whole game is played by keyboard alone, and each move is announced", async () => {
    const page = await visit("");
    await tabTo(page, "Moonchess", "Enter");
    await button(page, "Start").waitFor();
    await tabTo(page, "Player 2", "ArrowLeft", "ArrowLeft");
    await tabTo(page, "Start", "Enter");
    for (const [ply, move] of MATE.entries()) {
      await arrowTo(page, move.slice(0, 2), "Enter");
      await arrowTo(page, move.slice(2), "Space");
      expect(await news(page)).toMatch(new RegExp(`^Player ${(ply % 2) + 1}: \\w+ ${move}`));
    }
    expect(await news(page)).toContain("Player 1 wins: checkmate.");
    await tabTo(page, "Play again", "Enter");
    await arrowTo(page, "a2", "Enter", "Escape");
    expect([await mover(page), await moves(page)]).toEqual(["Player 1ready", []]);
  });

  test("R8: the panel shows the turn, the piece and its moves, and the log each press", async () => {
    const page = await visitGame(moonchessRules, {});
    expect(await mover(page)).toBe("Player 1ready");
    await square(page, "a1").click();
    expect(await mover(page)).toBe("Player 1moving");
    expect(await panel(page).textContent()).toContain("Sun on a1. Moves: b1.");
    expect(await labelOf(square(page, "a1"))).toBe("a1, Player 1's Sun, selected");
    expect(await labelOf(square(page, "b1"))).toBe("b1, empty, can move here");
    await square(page, "b1").click();
    expect(await presses(page)).toEqual([
      "Player1 is pressing box [0,4]",
      "Player1 is pressing box [1,4]",
    ]);
    expect(await mover(page)).toBe("Player 2ready");
    expect(await labelOf(square(page, "b1"))).toBe("b1, Player 1's Sun, last move");
  });

  test("R7: a press off the board, off the move list or on the piece again moves nothing", async () => {
    const page = await visitGame(moonchessRules, {});
    const [x, y] = await centreOf(square(page, "a1"));
    const { width } = await square(page, "a1").boundingBox();
    const wrongPresses = [
      () => page.mouse.click(x - width * 0.55, y),
      () => square(page, "c3").click(),
      () => square(page, "a1").click(),
      () => drag(page, square(page, "a1"), square(page, "d4")),
    ];
    for (const press of wrongPresses) {
      await square(page, "a1").click();
      expect(await mover(page)).toBe("Player 1moving");
      await press();
      expect(await mover(page)).toBe("Player 1ready");
    }
    await wrongPresses[0]();
    expect((await presses(page)).at(-1)).toBe("Player1 is pressing box [-1,4]");
    expect(await moves(page)).toEqual([]);
  });

  test("Player 2 sits at the bottom, taps a move, and takes it back with the bot's reply", async () => {
    const page = await visitGame(moonchessRules, {
      bots: ["easy", null],
      steps: [["a1b1"]],
      ...PHONE,
    });
    expect(await labelOf(page.locator(".squares button").first())).toMatch(/^e1/);
    await square(page, "e5").tap();
    await square(page, "d5").tap();
    await eventually(async () => (await moves(page)).length).toBe(3);
    await button(page, "Undo").tap();
    expect(await moves(page)).toEqual(["sun a1–b1"]);
    await button(page, "Resign").tap();
    expect(await result(page)).toBe("Easy bot wins: Player 2 resigned.");
    await page.reload();
    await button(page, "Undo").tap();
    expect([await mover(page), await moves(page)]).toEqual(["Player 2ready", ["sun a1–b1"]]);
  });

  test("the form takes a variant and a position, and the hint finds the win", async () => {
    const page = await visit("moonchess");
    await choose(page, "Variant", "Crescent");
    expect(await page.locator(".piece").count()).toBe(14);
    await choose(page, "Variant", "Moonchess");
    await page.getByText("Starting position").click();
    await page.getByLabel("FEN").fill("5/5/5/5/2K2 w");
    expect(await alertOn(page)).toContain("Star");
    await page.getByLabel("FEN").fill(` ${MATE_IN_ONE} `);
    await button(page, "Start").click();
    await button(page, "Hint").click();
    await eventually(() => panel(page).textContent()).toContain("Hint: a4 to c4 (wins in 1 move).");
    await click(page, "a4c4");
    expect(await result(page)).toBe("Player 1 wins: checkmate.");
    expect(await page.locator(".arrow").count()).toBe(0);
  });

  test("an undo or a new game ends a bot's search, and the bot then answers the new move", async () => {
    const page = await visitGame(moonchessRules, { bots: [null, "hard"], scripts: [watchWorkers] });
    await page.evaluate("workers.isHeld = true");
    await click(page, "a2b3");
    expect(await mover(page)).toBe("Hard botthinking");
    await button(page, "Undo").click();
    expect(await page.evaluate("workers.ended")).toBe(1);
    await click(page, "a2b3");
    await button(page, "New game").click();
    await button(page, "Start").waitFor();
    expect(await page.evaluate("workers.ended")).toBe(2);
    await button(page, "Start").click();
    await button(page, "Undo").waitFor();
    await page.evaluate("workers.isHeld = false; workers.held.forEach((ask) => ask())");
    await click(page, "e1d1");
    await eventually(async () => (await moves(page)).length).toBe(2);

    const { seed, steps } = await recordOn(page);
    const session = new Session(moonchessRules, { seed });
    session.step("e1d1");
    expect(steps).toEqual([["e1d1"], [moonchessBots.hard().choose(session.turn(1))]]);
    expect(await page.evaluate("workers.answers")).toBe(1);
  });

  test("an undo drops an answer that has come but is not yet played", async () => {
    const page = await visitGame(moonchessRules, {
      bots: [null, "easy"],
      scripts: [watchWorkers, stopTime],
    });
    await click(page, "a2b3");
    await eventually(() => page.evaluate("workers.answers")).toBe(1);
    await button(page, "Undo").click();
    await runFor(page, 5000);
    expect([await mover(page), await moves(page)]).toEqual(["Player 1ready", []]);
  });
});
