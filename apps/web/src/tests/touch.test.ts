import { battleshipRules } from "@games/battleship";
import { moonchessRules } from "@games/moonchess";
import { expect, test } from "vitest";
import { makeLink } from "../../../../packages/site/src/records/link";
import golden from "../../../../packages/site/src/storage/fixtures/format-1.json";
import {
  button,
  centreOf,
  doubleTap,
  eventually,
  PHONE,
  square,
  storedAt,
  swipe,
  textOn,
} from "./player.fixture";
import { addressOf, describeSite, visit, visitGame } from "./site.fixture";

const own = (page, cell) => square(page, cell, "Your waters");
const positions = (page) => page.locator(".dock .hint").allTextContents();
const dialogs = (page) => page.locator("dialog[open]").count();
const scrolled = (page) => page.evaluate(() => scrollY);

describeSite("a second tap", () => {
  test("neither confirms nor closes the dialog that the first has opened", async () => {
    const link = await makeLink(golden.moonchess.data.record);
    const page = await visit(`moonchess/${link}`, { stored: golden, ...PHONE });
    await doubleTap(page, button(page, "How to play"));
    expect(await dialogs(page)).toBe(1);
    await page.touchscreen.tap(2, 2);
    await eventually(() => dialogs(page)).toBe(0);

    // Wherever the dialog opens, this puts its button under the finger.
    const opener = button(page, "Play on from here");
    const [x, y] = await centreOf(opener);
    await doubleTap(page, opener, async () => {
      const [left, top] = await centreOf(button(page, "Play on"));
      const shift = `${x - left}px ${y - top}px`;
      await page.locator("dialog").evaluate(({ style }, to) => (style.translate = to), shift);
    });
    expect(await dialogs(page)).toBe(1);
    expect(JSON.parse(await storedAt(page, "moonchess"))).toEqual(golden.moonchess);
  });

  test("drops no ship and shows no fleet, but counts on a board that has stayed", async () => {
    const options = { width: 6, height: 6, fleet: [2] };
    const page = await visitGame(battleshipRules, { options, ...PHONE });
    await doubleTap(page, button(page, "Show Player 1's fleet"));
    expect(await positions(page)).toEqual(["across"]);
    await doubleTap(page, own(page, "B2"));
    expect(await positions(page)).toEqual(["B2 down"]);

    await visitGame(battleshipRules, { options, steps: [["auto"], ["auto"]], ...PHONE });
    await button(page, "Show Player 1's fleet").tap();
    const odds = await button(page, "Odds").boundingBox();
    // The hand-over scrolls into sight, which brings its button to where this square was.
    const target = square(page, "B1", "Player 2's waters");
    await page.evaluate((y) => scrollTo(0, y - 42), (await centreOf(target))[1]);
    const point = await centreOf(target);
    await doubleTap(page, target);
    const under = await page.evaluate((at) => document.elementFromPoint(...at).textContent, point);
    expect(under).toBe("Show Player 2's fleet");
    const { x, width } = await button(page, under).boundingBox();
    expect(x + width).toBeLessThan(odds.x);
    expect(await page.locator(".water .ship").count()).toBe(0);
  });
});

describeSite("a finger", () => {
  test("scrolls past a Moonchess board without a press, and drags its own pieces", async () => {
    const page = await visitGame(moonchessRules, PHONE);
    await square(page, "a2").tap();
    for (const start of [page.locator(".selection"), square(page, "c4"), square(page, "e3")]) {
      const before = await scrolled(page);
      await swipe(page, start, [0, -40]);
      await eventually(() => scrolled(page)).toBeGreaterThan(before);
    }
    expect(await page.locator(".presses li").count()).toBe(1);
    const { width } = await square(page, "a2").boundingBox();
    await swipe(page, square(page, "a2"), [width, -width]);
    await eventually(() => page.locator(".moves li").allTextContents()).toEqual(["moon a2–b3"]);
  });

  test("scrolls a wide ocean and the dock without placing or taking a ship", async () => {
    const options = { width: 26, height: 4, fleet: [2, 2, 2, 1, 1] };
    const page = await visitGame(battleshipRules, { options, bots: [null, "easy"], ...PHONE });
    await own(page, "A1").tap();
    const before = await positions(page);
    await swipe(page, own(page, "M3"), [-60, 0]);
    await swipe(page, page.locator(".dock .hint").first(), [-50, 0]);
    const left = () => page.locator(".ocean-scroll").evaluate((box) => box.scrollLeft);
    await eventually(left).toBeGreaterThan(0);
    expect(await positions(page)).toEqual(before);
  });

  test("is told of no click and no key", async () => {
    const { battleship, ...stored } = golden;
    const page = await visit("battleship", { stored, ...PHONE });
    await button(page, "Start").tap();
    for (const game of ["battleship", "catch", "moonchess", "quidditch"]) {
      await page.goto(addressOf(game));
      await page.locator(`[data-game="${game}"] .menu`).getByText("Download").waitFor();
      await button(page, "How to play").tap();
      const text = await textOn(page);
      expect(text).not.toMatch(/click|\bkey(s|board)\b|press (R|Space)|\bEnter\b/i);
      expect(await page.locator("kbd").count()).toBe(0);
    }
  });
});
