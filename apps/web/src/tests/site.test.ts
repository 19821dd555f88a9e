import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { battleshipRules } from "@games/battleship";
import axe from "axe-core";
import { expect, test } from "vitest";
import golden from "../../../../packages/site/src/storage/fixtures/format-1.json";
import { DIST } from "./host.fixture";
import { alertOn, button, choose, PHONE, square } from "./player.fixture";
import { addressOf, describeSite, executablePath, paint, visit, visitGame } from "./site.fixture";

const LONG_NAME = "W".repeat(20);

if (!executablePath) {
  process.stderr.write(
    "\nNo Chromium was found, so the browser tests are SKIPPED. Install it, or set CHROMIUM_PATH.\n",
  );
}

/** What axe finds of any impact, and whether the page is wider than its window. */
async function flawsOf(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const flaws = await page.evaluate(async () => {
    const settings = { resultTypes: ["violations"], selectors: false, preload: false };
    const { violations } = await window.axe.run(settings);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > page.viewportSize().width ? [...flaws, `${width} px wide`] : flaws;
}

/** Each game's screens after its saved game and before its form. */
const TOURS = {
  async moonchess(page, look) {
    await square(page, "b1").click();
    await look("a selected piece");
    await button(page, "Resign").click();
    await button(page, "Share").click();
    await page.getByLabel("Link").waitFor();
    await look("the link");
    await page.keyboard.press("Escape");
    await look("the result");
    await button(page, "Replay").click();
    await button(page, "Next step").click();
    await look("the replay");
    await page.goBack();
  },
  async battleship(page, look) {
    await button(page, "Odds").click();
    await page.locator(".heat").first().waitFor();
    await look("the odds");
    await button(page, "Scores").click();
    await look("the scores");
    await page.keyboard.press("Escape");
    await button(page, "New game").click();
    await choose(page, "Player 2", "Person");
    await page.getByLabel("Player 1's name").fill(LONG_NAME);
    await button(page, "Start").click();
    await button(page, /^Show .* fleet$/).waitFor();
    await look("the hand-over");
    await button(page, /^Show .* fleet$/).click();
    await look("the placing");
  },
  async catch(page, look) {
    await page.getByText("Paused").waitFor();
    await look("the pause");
    await button(page, "How to play").click();
    await look("the rules");
    await page.keyboard.press("Escape");
  },
  async quidditch(page, look) {
    await button(page, "Finish").click();
    await look("the result");
  },
};

describeSite("the site", () => {
  test("the first load is at most 60 kB gzipped, and a game loads when it is opened", async () => {
    const files = new Set();
    const note = (request) => files.add(request.url().split("sub-path/")[1].split("#")[0]);
    const page = await visit("", { prepare: (page) => page.on("request", note) });
    await page.getByText("What shall we play?").waitFor();
    await page.evaluate(() => document.fonts.ready);
    const sizes = [...files].map(
      (file) => gzipSync(readFileSync(join(DIST, file || "index.html"))).length,
    );
    const games = () =>
      [...files]
        .flatMap((file) => /(\w+)-[\w-]{8}\.js$/.exec(file)?.[1] ?? [])
        .filter((name) => name in TOURS);
    expect([...files].join()).toMatch(/\.js.*\.woff2/);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
    expect(games()).toEqual([]);
    await page.getByRole("navigation").getByText("Catch").click();
    await button(page, "Start").waitFor();
    expect(games()).toEqual(["catch"]);
    expect(await page.title()).toBe("Catch · Games");
  });

  test("the build carries the licences of the font and of Preact", () => {
    expect(readFileSync(join(DIST, "figtree-license.txt"), "utf8")).toContain("Open Font License");
    expect(readFileSync(join(DIST, "licenses.txt"), "utf8")).toContain("preact");
  });

  test("a game whose code does not arrive says so, and a reload fetches it", async () => {
    const prepare = (page) => page.route("**/catch-*.js", (route) => route.abort());
    const page = await visit("catch", { prepare });
    expect(await alertOn(page)).toContain("The game could not be loaded.");
    await page.unrouteAll();
    await button(page, "Reload").click();
    await button(page, "Start").waitFor();
  });

  test.each([
    ["light, on a desktop", { colorScheme: "light" }],
    ["dark, at 360 px", { colorScheme: "dark", ...PHONE }],
  ])("every screen passes axe and fits its window: %s", async (_, device) => {
    const stored = { ...golden, theme: "damaged" };
    const page = await visit("", { stored, scripts: [paint], ...device });
    // Otherwise axe would pass over every colour.
    expect(await page.evaluate("getComputedStyle(document.documentElement).opacity")).toBe("1");
    const flaws = [];
    const look = async (screen) => {
      for (const flaw of await flawsOf(page))
        flaws.push(`${await page.title()}, ${screen}: ${flaw}`);
    };
    await page.getByText("What shall we play?").waitFor();
    await look("the home page and a notice");
    for (const [game, tour] of Object.entries(TOURS)) {
      await page.goto(addressOf(game));
      await tour(page, look);
      await button(page, "New game").click();
      await button(page, "Start").waitFor();
      await look("the form");
    }
    expect(flaws).toEqual([]);
  });

  test("the widest ocean scrolls within a phone's page", async () => {
    const options = { width: 26, height: 2, fleet: [26] };
    const page = await visitGame(battleshipRules, {
      options,
      steps: [["auto"], ["auto"]],
      bots: [null, "easy"],
      ...PHONE,
    });
    await square(page, "Z2", "Easy bot's waters").tap();
    expect(await page.locator(".shots").textContent()).toContain("Player 1 fires at Z2");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("nothing is animated when the system asks for reduced motion", async () => {
    const page = await visit("moonchess", { stored: golden, reducedMotion: "no-preference" });
    const animation = () =>
      page.locator(".is-sliding").evaluate((piece) => getComputedStyle(piece).animationName);
    expect(await animation()).toBe("slide");
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await animation()).toBe("none");
    await page.emulateMedia({ reducedMotion: "no-preference" });
  });
});
