import { expect, test } from "vitest";
import { button, choose, PHONE } from "./player.fixture";
import { addressOf, describeSite, visit } from "./site.fixture";
import golden from "./storage/fixtures/format-1.json";

const SIZES = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 844, height: 390 },
];

/** Runs in the page: the selectors whose elements are missing, off the screen or covered. */
function findHidden(selectors) {
  const isInSight = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return fits && (element.contains(front) || front?.contains(element));
  };
  return selectors.filter((selector) => {
    const elements = [...document.querySelectorAll(selector)];
    return elements.length === 0 || !elements.every(isInSight);
  });
}

/** What each screen must have in sight, all at once and with no scrolling, at each size. */
async function expectInSight(page, ...selectors) {
  await page.locator(selectors[0]).first().waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const size of [...SIZES.slice(1), SIZES[0]]) {
    await page.setViewportSize(size);
    expect([size, await page.evaluate(findHidden, selectors)]).toEqual([size, []]);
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
  });

  test("keeps Quidditch's odds in sight while the last player is edited", async () => {
    const page = await visit("quidditch", PHONE);
    await page.getByLabel("Beater 2's chance").last().tap();
    expect(await page.evaluate(findHidden, [".odds dd", ".is-away .member:last-child"])).toEqual(
      [],
    );
  });
});
