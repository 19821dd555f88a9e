import { catchGame, catchRules } from "@games/catch";
import { expect, test } from "vitest";
import { hurryTime, runFor, stopTime } from "../../tests/clocks.fixture";
import {
  button,
  choose,
  eventually,
  labelOf,
  PHONE,
  recordOn,
  result,
  tabTo,
  textOn,
} from "../../tests/player.fixture";
import { describeSite, visit, visitGame } from "../../tests/site.fixture";

const TICK_MS = catchGame.ticks.interval;
const COUNTDOWN = 3000;

const board = (page) => labelOf(page.locator("canvas"));
const ticksLeft = (page) => page.locator(".figures dd").first().textContent();
const holder = (page) => page.locator('.rival[aria-current="true"] strong').textContent();

/** Two people at a gliding game whose time is the test's to give. */
async function visitStopped(options, more) {
  const page = await visitGame(catchRules, { options, scripts: [stopTime], ...more });
  await button(page, "Go").waitFor();
  return page;
}

describeSite("Catch in the browser", () => {
  test("R7: a key listener plays a whole game on the canvas, and the menu restarts it", async () => {
    const page = await visit("catch");
    await button(page, "Start").waitFor();
    await tabTo(page, "Black", "ArrowLeft", "ArrowLeft");
    await tabTo(page, "Glide", "Space");
    await tabTo(page, "Board size", "6", "Enter");
    await page.keyboard.type("sssss");
    expect(await board(page)).toContain("Red is 5 long, at column 1, row 6");
    await page.keyboard.press("F");
    expect(await result(page)).toBe("Red wins: Black is caught.");

    await tabTo(page, "Play again", "Enter");
    await page.keyboard.type("kkkkkh");
    expect(await result(page)).toBe("Black wins: Red is caught.");
    await tabTo(page, "Change options", "Enter");
    expect(await page.getByLabel("Board size").inputValue()).toBe("6");
  });

  test("a whole game against a bot is played by mouse", async () => {
    const page = await visit("catch", { viewport: PHONE.viewport, scripts: [hurryTime] });
    await choose(page, "Black", "Normal");
    await page.getByLabel("Board size").fill("10");
    await button(page, "Start").click();
    await button(page, "Red up").click();
    // Red pushes against the wall, and so can touch nothing.
    expect(await result(page)).toBe("Normal bot wins: Red is caught.");
    expect((await recordOn(page)).steps[0][0]).toBe("up");
    await button(page, "Play again").click();
    expect(await ticksLeft(page)).toBe("3,000");
  });

  test("R3: each of the eight keys steers its worm, a turn a tick", async () => {
    const page = await visitStopped({});
    await page.keyboard.type("sfkh");
    await runFor(page, 2 * TICK_MS);
    await page.keyboard.type("dajl");
    await runFor(page, 3 * TICK_MS);
    expect((await recordOn(page)).steps).toEqual([
      ["down", "up"],
      ["right", "left"],
      ["up", "down"],
      ["left", "right"],
      ["none", "none"],
    ]);
  });

  test("the keys keep their places on a layout without Latin letters", async () => {
    const page = await visitGame(catchRules, { options: { glide: false } });
    await button(page, "Go").waitFor();
    await page.locator("body").dispatchEvent("keydown", { key: "ы", code: "KeyS" });
    expect(await board(page)).toContain("Red is 5 long, at column 1, row 2");
  });

  test("each person has buttons on a touch screen", async () => {
    const page = await visitStopped({}, PHONE);
    await button(page, "Red down").tap();
    await button(page, "Black up").tap();
    await runFor(page, 3 * TICK_MS);
    expect(await board(page)).toMatch(
      /column 1, row 4, heading down.*column 30, row 27, heading up/,
    );
  });

  test("the right of way is shown, counts down and changes hands", async () => {
    const page = await visitStopped({ rightOfWay: 1 });
    await page.keyboard.press("s");
    await runFor(page, 7 * TICK_MS);
    expect([await holder(page), await page.locator(".pips i").count()]).toEqual(["Black", 1]);
    await runFor(page, TICK_MS);
    expect([await holder(page), await page.locator(".pips i").count()]).toEqual(["Red", 8]);
  });

  test("a key, a dialog, a hidden tab and a reload each pause the game, until a countdown ends", async () => {
    const page = await visitStopped({});
    const hideTab = () => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      delete document.hidden;
    };
    const pauses = [
      () => page.keyboard.press("Space"),
      () => page.evaluate(hideTab),
      () =>
        button(page, "How to play")
          .click()
          .then(() => button(page, "Close").click()),
      () => page.reload(),
    ];
    for (const [index, pause] of pauses.entries()) {
      await page.keyboard.press(index % 2 === 0 ? "Space" : "p");
      await runFor(page, COUNTDOWN - 1);
      expect(await page.locator(".ground").textContent()).toBe("1");
      await runFor(page, TICK_MS);
      await pause();
      await page.getByText("Paused").waitFor();
      await runFor(page, 10 * TICK_MS);
      expect(await ticksLeft(page)).toBe(`2,99${9 - index}`);
    }
  });

  test("the page says that a bot does not wait, and that the right of way decided", async () => {
    const page = await visitGame(catchRules, { options: { glide: false }, bots: [null, "easy"] });
    expect(await page.locator(".ground").textContent()).toContain("A bot moves on a clock");
    const start = [[{ x: 1, y: 0 }], [{ x: 3, y: 0 }]];
    await visitGame(catchRules, { options: { start, rightOfWay: 1 }, steps: [["right", "left"]] });
    expect(await page.locator(".catch-board").textContent()).toContain(
      "Both touch, and Black has the right of way.Black wins",
    );
  });

  test.each([
    ["no-preference", "slides between squares", false],
    ["reduce", "jumps", true],
  ])("with reduced motion at %s, a worm %s", async (reducedMotion, _, isStill) => {
    const page = await visitStopped({ size: 6 }, { reducedMotion });
    // A frame of the browser's own must pass before the canvas is drawn.
    const picture = async () => {
      await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
      return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    };
    const start = await picture();
    await page.keyboard.press("s");
    await runFor(page, TICK_MS + 5);
    await eventually(() => ticksLeft(page)).toBe("2,999");
    await picture();
    await runFor(page, 35);
    const early = await picture();
    await runFor(page, 50);
    expect(early === start).toBe(false);
    expect((await picture()) === early).toBe(isStill);
  });

  test("only a game that glides and goes on has a right of way", async () => {
    const page = await visitGame(catchRules, { options: { glide: false } });
    await button(page, "How to play").click();
    expect(await textOn(page)).not.toMatch(/right of way/i);
    expect(await board(page)).not.toContain("right of way");
    expect(await page.locator(".way").count()).toBe(0);
    await visitGame(catchRules, { options: { maxTicks: 1 }, steps: [["down", "up"]] });
    expect(await board(page)).not.toContain("right of way");
  });

  test("Space presses a focused button, and a fragile worm does not set off into its tail", async () => {
    const page = await visitStopped({ fragile: true });
    await tabTo(page, "How to play", "Space");
    await button(page, "Close").click();
    await page.keyboard.type("fh");
    expect(await page.locator(".ground").textContent()).toContain("Ready?");
    await page.keyboard.type("sf");
    await runFor(page, 2 * TICK_MS);
    expect((await recordOn(page)).steps.map(([red]) => red)).toEqual(["down", "right"]);
  });
});
