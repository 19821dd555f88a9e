import { battleshipRules } from "@games/battleship";
import { moonchessRules } from "@games/moonchess";
import { expect, test } from "vitest";
import { alertOn, button, eventually, textOn } from "./player.fixture";
import { addressOf, describeSite, visitGame } from "./site.fixture";

/** For `prepare`: each worker's code fails to arrive the first time. */
function dropWorkersOnce(page) {
  const dropped = new Set();
  return page.route("**/*.worker*", (route) => {
    const url = route.request().url();
    return dropped.size < dropped.add(url).size ? route.abort() : route.continue();
  });
}

/** Checks that nothing claims to be at work after a failure. */
async function expectStopped(page, what) {
  expect(await alertOn(page)).toContain(`${what} failed. Its code could not be loaded.`);
  expect(await textOn(page)).not.toMatch(/thinking/i);
  expect(await page.locator('[aria-busy="true"]').count()).toBe(0);
}

describeSite("a worker whose code does not arrive", () => {
  test("is not said to be thinking, and can always be asked again", async () => {
    const bots = ["easy", null];
    // So near the move limit, the hint's search is short.
    const options = { fen: "s1k1s/m3m/5/M3M/S1K1S w - - 46 24" };
    const page = await visitGame(moonchessRules, { bots, options, prepare: dropWorkersOnce });
    await expectStopped(page, "The bot");
    expect(await button(page, "Dismiss").count()).toBe(0);
    await button(page, "Try again").click();
    await page.locator(".moves li").waitFor();
    expect(await page.locator(".notice").count()).toBe(0);

    await button(page, "Hint").click();
    await expectStopped(page, "The hint");
    await button(page, "Dismiss").click();
    await button(page, "Hint").click();
    await page.getByText(/^Hint: /).waitFor();

    await page.goto(addressOf("quidditch"));
    await expectStopped(page, "The odds");
    await button(page, "Dismiss").click();
    await button(page, "Try the odds again").click();
    await eventually(() => page.locator(".odds").textContent()).toContain("49.45%");
  });

  test("leaves the heat map to its button", async () => {
    const page = await visitGame(battleshipRules, {
      options: { width: 3, height: 3, fleet: [2] },
      steps: [["auto"], ["auto"]],
      bots: [null, "easy"],
      prepare: dropWorkersOnce,
    });
    await button(page, "Odds").click();
    await expectStopped(page, "The heat map");
    await button(page, "Dismiss").click();
    await button(page, "Odds").click();
    await page.locator(".heat").first().waitFor();
  });
});
