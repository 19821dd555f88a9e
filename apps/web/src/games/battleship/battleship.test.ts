import { battleshipRules } from "@games/battleship";
import { replay } from "@games/core";
import { expect, test } from "vitest";
import golden from "../../../../../packages/site/src/storage/fixtures/format-1.json";
import { hurryTime } from "../../tests/clocks.fixture";
import {
  alertOn,
  arrowTo,
  button,
  centreOf,
  choose,
  doubleTap,
  drag,
  eventually,
  labelOf,
  news,
  PHONE,
  recordOn,
  result,
  setSeed,
  square,
  storedAt,
  tabTo,
} from "../../tests/player.fixture";
import { describeSite, visit, visitGame } from "../../tests/site.fixture";

const FLEET = ["A1 across", "A3 across", "A5 across", "A7 across", "A9 across"];
const OTHER_FLEET = ["J6 down", "H7 down", "F8 down", "D9 down", "B10 across"];
const CELLS = "A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 A9".split(" ");
const SMALL = { width: 4, height: 4, fleet: [2] };

const stepsOf = (...actions) => actions.flat().map((action) => [action]);
const own = (page, cell) => square(page, cell, "Your waters");
const advice = (page) => page.locator(".narration").textContent();
const positions = (page) => page.locator(".dock .hint").allTextContents();
const body = (page) =>
  page.evaluate(() => {
    const shadowRoots = [...document.querySelectorAll("games-board")].map(
      (host) => host.shadowRoot,
    );
    return document.body.getHTML({ shadowRoots });
  });

/** All but the last shot of a win in 15, in streak mode. */
const NEARLY_WON = {
  options: { mode: "streak" },
  steps: stepsOf(OTHER_FLEET, FLEET, CELLS.slice(0, -1)),
  bots: [null, "easy"],
};

/** Keeps a worker's second question back until `askAgain` is called. */
function holdSecondQuestion() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question) {
    if (this.wasAsked) window.askAgain = () => postMessage.call(this, question);
    else postMessage.call(this, question);
    this.wasAsked = true;
  };
}

/** Runs in the page, as a whole game of the driver's own clicks takes seconds. */
async function clickSquares(board, cells) {
  for (const cell of cells) {
    board.querySelector(`[aria-label="${cell}"], [aria-label^="${cell},"]`).click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

describeSite("Battleship in the browser", () => {
  test("two people play a whole game by mouse, and the win is a high score", async () => {
    const page = await visit("battleship");
    await choose(page, "Player 2", "Person");
    await choose(page, "Mode", "Streak");
    await page.getByLabel("Player 1's name").fill("<b>Ann</b>");
    await button(page, "Start").click();
    await button(page, /^Show .* fleet$/).click();
    await button(page, "Random").click();
    await button(page, "Ready").click();
    await button(page, /^Show .* fleet$/).click();
    for (const placement of FLEET) await own(page, placement.slice(0, 2)).click();
    await button(page, "Ready").click();
    await button(page, /^Show .* fleet$/).click();
    for (const cell of CELLS) await square(page, cell, "Player 2's waters").click();

    expect(await result(page)).toBe("<b>Ann</b> wins: the whole fleet is sunk.");
    expect(await page.locator(".remark").textContent()).toBe(
      "15 shots: number 1 in the high scores.",
    );
    expect(await page.locator(".fleet .is-sunk").count()).toBe(5);
    expect(await page.locator(".water .ship").count()).toBe(10);
    await page.reload();
    await button(page, "Scores").click();
    expect(await page.locator(".scores li").allTextContents()).toEqual(["<b>Ann</b> 15 shots"]);
  });

  test("a whole game against a bot is played by keyboard alone", async () => {
    const page = await visit("battleship", { scripts: [hurryTime] });
    await button(page, "Start").waitFor();
    await tabTo(page, "Your own board", "Enter");
    await tabTo(page, "Columns", "3");
    await tabTo(page, "Rows", "3");
    await tabTo(page, "Ships' lengths", "2", "Enter");
    await arrowTo(page, "B1", "r", "Enter");
    expect(await positions(page)).toEqual(["B1 down"]);
    await page.keyboard.press("Enter");
    await arrowTo(page, "C2", "Enter");
    await tabTo(page, "Ready", "Enter");
    for (const cell of "A1 B1 C1 A2 B2 C2 A3 B3 C3".split(" ")) {
      await page.locator(".is-live, .result").waitFor();
      if (await page.locator(".result").count()) break;
      await arrowTo(page, cell, "Enter");
    }
    const record = await recordOn(page);
    const { winner } = replay(battleshipRules, record).outcome;
    expect(record.steps[0]).toEqual(["C2 down"]);
    expect(await news(page)).toContain(`sunk! ${["Player 1", "Normal bot"][winner]} wins`);
  });

  test("ships are dragged from the dock, moved and turned, and a wrong place is refused", async () => {
    const page = await visitGame(battleshipRules, { bots: [null, "easy"] });
    await drag(page, page.locator(".dock button").first(), own(page, "E2"));
    expect((await positions(page))[0]).toBe("C2 across");
    await drag(page, own(page, "C2"), own(page, "B4"));
    expect((await positions(page))[0]).toBe("B4 across");
    await own(page, "B4").click();
    expect((await positions(page))[0]).toBe("B4 down");
    await own(page, "C5").click();
    expect(await advice(page)).toContain("The Battleship cannot go there: it would touch another");
    expect(await button(page, "Ready").isDisabled()).toBe(true);
    await button(page, "Clear").click();
    expect(await page.locator(".water td.is-ship").count()).toBe(0);
  });

  test("a fleet is placed and fired at by touch", async () => {
    const page = await visitGame(battleshipRules, {
      options: SMALL,
      bots: [null, "easy"],
      ...PHONE,
    });
    await own(page, "B2").tap();
    await own(page, "B2").tap();
    expect(await positions(page)).toEqual(["B2 down"]);
    await button(page, "Ready").tap();
    await page.locator(".is-live").waitFor();
    await square(page, "D4", "Easy bot's waters").tap();
    expect(await page.locator(".shots").textContent()).toContain("Player 1 fires at D4");
  });

  test("the page is the same wherever the other fleet lies, also in a replay", async () => {
    const seen = [];
    for (const hidden of [FLEET, OTHER_FLEET]) {
      const steps = stepsOf(FLEET, hidden, "J1", "A1");
      const page = await visitGame(battleshipRules, { steps });
      await button(page, /^Show .* fleet$/).waitFor();
      expect(await page.locator(".water .ship, td.is-ship").count()).toBe(0);
      const handOver = await body(page);
      await button(page, /^Show .* fleet$/).click();
      expect(await page.locator(".water .ship").count()).toBe(5);
      const turn = await body(page);
      await square(page, "J2", "Player 2's waters").click();
      await page.getByText("Pass to Player 2").waitFor();
      expect(await page.locator(".water .ship, td.is-ship").count()).toBe(0);
      await button(page, "Replay").click();
      await button(page, "Last step").click();
      seen.push([handOver, turn, await body(page)]);
    }
    expect(seen[1]).toEqual(seen[0]);
  });

  test("a salvo is answered after its last shot, and a repeated shot costs nothing", async () => {
    const options = { width: 4, height: 4, fleet: [2, 1], mode: "salvo" };
    const steps = stepsOf("A1 across", "D4 across", "A1 down", "D4 across");
    const page = await visitGame(battleshipRules, { options, steps });
    const target = (cell) => square(page, cell, "Player 2's waters");
    await button(page, /^Show .* fleet$/).click();
    await target("D4").click();
    expect(await news(page)).toBe("Player 1 aims at D4.");
    await target("D4").click();
    expect(await page.locator(".status, .latest").allTextContents()).toEqual([
      "Player 1, fire 1 shot",
      "D4 is in this salvo already. ",
    ]);
    await target("B2").click();
    expect(await labelOf(target("D4"))).toBe("D4, hit and sunk");
    expect(await labelOf(target("B2"))).toBe("B2, miss, last shot");
  });

  test("a salvo's status tells of a sinking, whichever shot made it", async () => {
    const options = { width: 5, height: 5, fleet: [2, 1, 1], mode: "salvo" };
    const fleet = ["A1 across", "E5 across", "E1 across"];
    const steps = stepsOf(fleet, fleet, "E5", "C3", "C4");
    const page = await visitGame(battleshipRules, { options, steps });
    const news = "Player 1: 1 hit in 3 shots. Submarine sunk!";
    expect(await page.locator(".latest").textContent()).toBe(news);
    await button(page, "Show Player 2's fleet").click();
    expect(await page.locator(".latest").textContent()).toContain(news);
  });

  test("a win is ranked once, only if played from its start, and says what help it had", async () => {
    const page = await visit("battleship", {
      stored: { "battleship-scores": golden["battleship-scores"] },
    });
    const remark = () => page.locator(".remark").textContent();
    await choose(page, "Player 2", "Easy");
    await choose(page, "Mode", "Streak");
    await setSeed(page, "7");
    await button(page, "Start").click();
    await button(page, "Random").click();
    await button(page, "Ready").click();
    await button(page, "Odds").click();
    await button(page, "Odds").click();
    await page.reload();
    const { fleets } = replay(battleshipRules, await recordOn(page)).view(1);
    const cells = fleets[1].flatMap((ship) => ship.cells);
    await page.locator(".is-live").evaluate(clickSquares, cells);
    expect(await remark()).toBe(
      "15 shots with hints and a chosen seed: number 1 in the high scores.",
    );
    const ranked = await storedAt(page, "battleship-scores");

    const { steps } = await recordOn(page);
    await button(page, "Replay").click();
    await button(page, "Last step").click();
    await button(page, "Previous step").click();
    await button(page, "Play on from here").click();
    await button(page, "Play on").click();
    await button(page, "Odds").waitFor();
    await page.reload();
    await square(page, steps.at(-1)[0], "Easy bot's waters").click();
    expect(await remark()).toBe("Only a game that is played through from its start is ranked.");

    const stored = { "battleship-scores": ranked };
    await visitGame(battleshipRules, { ...NEARLY_WON, seed: "7", stored });
    await square(page, "A9", "Easy bot's waters").click();
    expect(await remark()).toContain("A game with this seed is ranked already.");
    expect(await storedAt(page, "battleship-scores")).toBe(ranked);
    await button(page, "Scores").click();
    const scores = () => page.locator(".scores li").allTextContents();
    expect(await scores()).toEqual(["Player 1 with hints and a chosen seed15 shots"]);
    await choose(page, "Mode", "Turns");
    expect(await scores()).toEqual(["Ann 48 shots"]);
  });

  test("the heat map shows each square's odds", async () => {
    const steps = stepsOf("A1 across", "A1 across", "B1", "D4");
    const page = await visitGame(battleshipRules, { options: SMALL, steps, bots: [null, "easy"] });
    await button(page, "Odds").click();
    // After a hit on B1, the ship's other square is A1, C1 or B2.
    await eventually(() => page.locator(".heat").allTextContents()).toEqual(["33", "33", "33"]);
    expect(await labelOf(square(page, "B2", "Easy bot's waters"))).toBe("B2, 33%");
    await button(page, "Odds").click();
    expect(await page.locator(".heat").count()).toBe(0);
  });

  test("an estimated heat map is shown roughly at once, and then refined", async () => {
    const page = await visitGame(battleshipRules, {
      options: { preset: "classic" },
      steps: stepsOf("auto", "auto"),
      bots: [null, "easy"],
      scripts: [holdSecondQuestion],
    });
    const caption = () => page.locator(".panel > .hint").textContent();
    const error = async () => Number(/give or take ([\d.]*\d)/.exec(await caption())[1]);
    await button(page, "Odds").click();
    await eventually(caption).toContain("Refining…");
    expect(await page.locator(".heat").count()).toBe(100);
    await page.evaluate("askAgain()");
    await eventually(caption).not.toContain("Refining…");
    expect(await error()).toBeLessThanOrEqual(0.5);
    // A corner has a ship in 8.0% of the classic fleet's layouts.
    expect(await labelOf(square(page, "A1", "Easy bot's waters"))).toBe("A1, 8%");
  });

  test("a win is marked if its record, with both fleets, was taken before the end", async () => {
    const page = await visitGame(battleshipRules, NEARLY_WON);
    await button(page, "Download").click();
    expect(await page.locator("dialog").textContent()).toContain("mark a win “with hints”");
    await button(page, "Close").click();
    await recordOn(page);
    await square(page, "A9", "Easy bot's waters").click();
    expect(await page.locator(".remark").textContent()).toContain("15 shots with hints");
  });

  test("a win does not write over high scores that cannot be read", async () => {
    const stored = { "battleship-scores": "{oops" };
    const page = await visitGame(battleshipRules, { ...NEARLY_WON, stored });
    await square(page, "A9", "Easy bot's waters").click();
    expect(await page.locator(".remark").textContent()).toContain("could not be saved");
    expect(await alertOn(page)).toContain("Your saved table of high scores cannot be read.");
    expect(await storedAt(page, "battleship-scores")).toBe("{oops");
  });

  test("a replay before the end shows one's own fleet, holds no secret and marks nothing", async () => {
    const page = await visitGame(battleshipRules, NEARLY_WON);
    await button(page, "Share").click();
    await button(page, "Close").click();
    await button(page, "Replay").click();
    await button(page, "Next step").waitFor();
    expect(page.url()).toMatch(/#\/battleship\/replay$/);
    const ships = (name) => page.getByRole("region", { name }).locator("td.is-ship").count();
    expect([await ships("Your waters"), await ships("Easy bot's waters")]).toEqual([15, 0]);
    await page.goBack();
    await button(page, "Odds").waitFor();
    await square(page, "A9", "Easy bot's waters").click();
    expect(await page.locator(".remark").textContent()).toMatch(/^15 shots: number 1/);
  });

  test("on a phone the ocean stays still through a streak, and every quick tap counts", async () => {
    const steps = stepsOf(OTHER_FLEET, FLEET);
    const page = await visitGame(battleshipRules, { ...NEARLY_WON, steps, ...PHONE });
    const target = (cell) => square(page, cell, "Easy bot's waters");
    const place = await centreOf(target("A1"));
    await doubleTap(page, target("A1"), () => centreOf(target("B1")));
    await page.evaluate("window.isDoubleTap = true");
    for (const cell of CELLS.slice(2, -1)) {
      await target(cell).tap();
      expect(await centreOf(target("A1"))).toEqual(place);
    }
    await page.evaluate("window.isDoubleTap = false");
    expect(await page.locator(".shots li").count()).toBe(2 + 14);
  });
});
