import { battleshipGame, battleshipRules } from "@games/battleship";
import { catchRules } from "@games/catch";
import { moonchessGame } from "@games/moonchess";
import { expect, onTestFinished, test } from "vitest";
import golden from "../../../../packages/site/src/storage/fixtures/format-1.json";
import { button, centreOf, choose, doubleTap, PHONE } from "./player.fixture";
import { invite, serveHere } from "./server.fixture";
import { addressOf, describeSite, openGuest, visit, visitGame } from "./site.fixture";

const SIZES = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 844, height: 390 },
];

/** Runs in the page: whether there are elements, and none is off the screen or covered. */
function areInSight(elements) {
  const isInSight = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const front = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return fits && (element.contains(front) || front?.contains(element));
  };
  return elements.length > 0 && elements.every(isInSight);
}

async function findHidden(page, selectors) {
  const seen = await Promise.all(
    selectors.map((each) => page.locator(each).evaluateAll(areInSight)),
  );
  return selectors.filter((_, index) => !seen[index]);
}

/** What each screen must have in sight, all at once and with no scrolling, at each size. */
async function expectInSight(page, ...selectors) {
  await page.locator(selectors[0]).first().waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const size of [...SIZES.slice(1), SIZES[0]]) {
    await page.setViewportSize(size);
    expect([size, await findHidden(page, selectors)]).toEqual([size, []]);
  }
}

async function startForTwo(page, seat) {
  await button(page, "New game").tap();
  await choose(page, seat, "Person");
  await page.getByLabel(`${seat}'s name`).fill("W".repeat(20));
  await button(page, "Start").tap();
}

describeSite("a phone, upright or on its side", () => {
  test("has the board, the turn and the controls on the screen together", async () => {
    const page = await visit("moonchess", { stored: golden, ...PHONE });
    await expectInSight(page, ".chessboard", ".sides li", ".selection", ".tools .button");
    await button(page, "Replay").tap();
    await expectInSight(page, ".transport .button", ".chessboard", ".slider");

    await page.goto(addressOf("quidditch"));
    await expectInSight(page, ".pitch", ".stage .button", ".odds dd");

    await page.goto(addressOf("catch"));
    await expectInSight(page, ".field-board", ".rival", ".rivals .button", ".pad .button");
    await startForTwo(page, "Black");
    await expectInSight(
      page,
      ".pad.is-black .button",
      ".pad.is-red .button",
      ".field-board",
      ".rival",
      ".rivals .button",
    );

    await page.goto(addressOf("battleship"));
    await expectInSight(page, ".is-target .ocean", ".status", ".latest", ".orders .button");
    await startForTwo(page, "Player 2");
    await button(page, /^Show .* fleet$/).tap();
    await expectInSight(
      page,
      ".placing .ocean",
      ".shipyard h2",
      '.dock [aria-pressed="true"]',
      ".shipyard .row .button",
    );
    await button(page, "Random").tap();
    await page.evaluate(() => scrollTo(0, 60));
    await button(page, "Ready").tap();
    await expectInSight(page, ".hand-over .button", ".status");
    for (const label of [/^Show/, "Random", "Ready", /^Show/]) await button(page, label).tap();
    await expectInSight(page, ".is-target .ocean", ".status", ".orders .button");
  });

  test("has them together online too, where a second tap and a reload do no harm", async () => {
    const { url, close } = await serveHere([battleshipGame, moonchessGame]);
    onTestFinished(close);
    const [ann, bob] = [await openGuest(url, PHONE), await openGuest(url)];

    await invite(ann, bob, url, "moonchess");
    await expectInSight(ann, ".chessboard", ".seats li", ".selection", ".tools .button");
    await doubleTap(ann, button(ann, "Resign"));
    await button(ann, "Play on").tap();
    await button(bob, "Offer a draw").click();
    await expectInSight(ann, ".banner .button", ".chessboard", ".seats li");
    // The banner lies over the button that switches the theme.
    const [x, y] = await centreOf(button(ann, "Use the dark theme"));
    await doubleTap(ann, button(ann, "Decline"), async () => {
      await ann.locator(".banner").waitFor({ state: "detached" });
      return [x, y];
    });
    expect(await ann.locator("html").getAttribute("data-theme")).toBe("light");

    await invite(ann, bob, url, "battleship");
    await expectInSight(ann, ".placing .ocean", ".seats li", ".shipyard .row .button");
    await button(ann, "Random").tap();
    await ann.reload();
    await button(ann, "Ready").tap();
    await expectInSight(ann, ".is-target .ocean", ".seats li", ".status");
  });

  test("keeps Quidditch's odds in sight while the last player is edited", async () => {
    const page = await visit("quidditch", PHONE);
    await page.getByLabel("Beater 2's chance").last().tap();
    expect(await findHidden(page, [".odds dd", ".is-away .member:last-child"])).toEqual([]);
  });

  test("fits 320 pixels, both oceans of a replay, and a wide ocean's row numbers", async () => {
    const page = await visitGame(catchRules, PHONE);
    await page.setViewportSize({ width: 320, height: 568 });
    await button(page, "Go").waitFor();
    expect(await findHidden(page, [".pad .button"])).toEqual([]);

    const steps = [["auto"], ["auto"], ["A1"]];
    await visitGame(battleshipRules, { steps, bots: [null, "easy"], ...PHONE });
    await page.setViewportSize({ width: 320, height: 568 });
    expect(await page.locator("h1").evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0);
    await button(page, "Replay").tap();
    await page.setViewportSize({ width: 667, height: 375 });
    await expectInSight(page, ".transport", ".water");

    await visitGame(battleshipRules, { options: { width: 26 }, bots: [null, "easy"], ...PHONE });
    await page.locator(".ocean-scroll").evaluate((box) => box.scrollTo(999, 0));
    expect(await findHidden(page, [".numbers"])).toEqual([]);
  });
});
