import { fileURLToPath } from "node:url";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { stopTime } from "./clocks.fixture";
import { publish } from "./host.fixture";
import { alertOn, button, choose, eventually, labelOf, recordOn, square } from "./player.fixture";
import { describeSite, visit } from "./site.fixture";

/** Builds a page of a user's, under a strict Content-Security-Policy. */
async function publishUserPage() {
  const input = fileURLToPath(new URL("./user-page.fixture.ts", import.meta.url));
  const { output } = await build({
    configFile: false,
    base: "./",
    logLevel: "silent",
    build: { write: false, minify: false, assetsInlineLimit: 0, rolldownOptions: { input } },
  });
  const source = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'self'">
    <link rel="icon" href="../blank"><script type="module" src="${output[0].fileName}"></script>`;
  publish("user/", [...output, { fileName: "index.html", source }]);
}

/** No message goes away by itself there, however slow the test is. */
const visitUserPage = () => visit("", { path: "user/", scripts: [stopTime] });

/** Runs in the page: from now on, `listeners` is how many more the window has. */
function countListeners() {
  const { addEventListener, removeEventListener } = window;
  window.listeners = 0;
  window.addEventListener = (...all) => {
    listeners++;
    addEventListener(...all);
  };
  window.removeEventListener = (...all) => {
    listeners--;
    removeEventListener(...all);
  };
}

test.each(["battleship", "catch", "moonchess", "quidditch"])(
  "%s's board is imported without a page",
  async (game) => {
    const module = await import(`../../../../packages/boards/dist/${game}.js`);
    expect(Object.keys(module)).toEqual([`${game}Board`]);
  },
);

describeSite("boards in a user's page", () => {
  beforeAll(publishUserPage);

  test("each fills its element, takes only its theme from the page, and leaves nothing", async () => {
    const page = await visitUserPage();
    // A locator first adds Playwright's own listeners.
    await page.locator("body").evaluate(countListeners);
    await page.evaluate(
      `void (all = ["battleship", "catch", "moonchess", "quidditch"].map((name) => mount(name)))`,
    );
    const looks = () =>
      page.locator(".root, .root *").evaluateAll((elements) =>
        elements.map((element) => {
          const { width, height, color, font, backgroundColor } = getComputedStyle(element);
          return [width, height, color, font, backgroundColor].join();
        }),
      );
    const widths = (roots) => roots.map((root) => root.firstElementChild.offsetWidth);
    expect(await page.locator(".root").evaluateAll(widths)).toEqual([400, 400, 400, 400]);
    const before = await looks();
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`* { color: red !important; font: italic 31px serif; padding: 9px; --card: red; --square: red }
        .card, td, button { display: none }`);
      document.adoptedStyleSheets = [sheet];
    });
    expect(await looks()).toEqual(before);
    await page.evaluate(`document.body.style.setProperty("--board-dark", "rgb(1, 2, 3)")`);
    const dark = page.locator("td.is-dark").first();
    expect(await dark.evaluate((td) => getComputedStyle(td).backgroundColor)).toBe("rgb(1, 2, 3)");
    await page.evaluate("for (const { stop } of all) stop(), stop.update({}), stop()");
    expect(
      await page.evaluate("[all.map(({ element }) => element.innerHTML).join(''), listeners]"),
    ).toEqual(["", 0]);
  });

  test.each(["battleship", "catch", "moonchess"])("%s fits a wide window", async (name) => {
    const page = await visitUserPage();
    await page.evaluate(`void (mount("${name}").element.style.width = "")`);
    const { height } = await page.locator("table, .catch").first().boundingBox();
    expect(height).toBeLessThan(page.viewportSize().height);
  });

  test("Battleship is played from placing to the result, and tells of a refusal", async () => {
    const page = await visitUserPage();
    await page.evaluate(
      `void (game = mount("battleship", { options: { width: 3, height: 3, fleet: [1] } }))`,
    );
    await square(page, "B2", "Your waters").click();
    await button(page, "Ready").click();
    await page.evaluate(`game.host.connect(1).act("C3 across").then(() => game.host.pause())`);
    await square(page, "C3", "Player 2's waters").click();
    expect(await alertOn(page)).toMatch(/paused/);
    await page.evaluate("game.host.resume()");
    await square(page, "C3", "Player 2's waters").click();
    expect(await page.locator(".status").textContent()).toBe("Player 1 wins.");
    expect(await page.evaluate("game.host.record().steps.flat()")).toEqual([
      "B2 across",
      "C3 across",
      "C3",
    ]);
  });

  test("keys go to the board that was used last, and not while the page is typed in", async () => {
    const page = await visitUserPage();
    await page.evaluate(
      `void (all = [0, 1].map(() => mount("catch", { options: { glide: false } })))`,
    );
    await page.evaluate(`document.body.append(document.createElement("textarea"))`);
    const steps = () => page.evaluate("all.map(({ me }) => me.observation.step)");
    await page.keyboard.press("ArrowDown");
    expect(await steps()).toEqual([1, 0]);
    await page.locator("canvas").last().click();
    await page.evaluate("document.activeElement.blur()");
    await page.keyboard.type("ss");
    await page.locator("textarea").pressSequentially("sad");
    expect([await steps(), await page.locator("textarea").inputValue()]).toEqual([[1, 2], "sad"]);
  });

  test("Moonchess says why a press is refused, and a press on another board is none", async () => {
    const page = await visitUserPage();
    const options = { fen: "1s1k1/5/5/5/2K1S w - - 0 1" };
    await page.evaluate(
      `void [mount("moonchess", ${JSON.stringify({ options })}), mount("quidditch")]`,
    );
    await square(page, "c1").click();
    await page.locator(".pitch").click();
    expect(await labelOf(square(page, "c1"))).toContain("selected");
    await square(page, "b1").click();
    expect(await page.locator(".selection").textContent()).toContain(
      "The Star cannot go to b1: your Star would be in check.",
    );
  });

  test("Quidditch says whose side it is and what decided, and lights no namesake", async () => {
    const page = await visitUserPage();
    const [sure, never] = [1, 0].map((chance) => ({ name: "Al", number: 9, chance }));
    const team = {
      keeper: sure,
      seeker: never,
      beaters: [sure, sure],
      chasers: [sure, never, sure],
    };
    const idle = {
      keeper: never,
      seeker: sure,
      beaters: [never, never],
      chasers: [never, never, never],
    };
    const play = (options) =>
      page.evaluate(async (options) => {
        window.game?.stop();
        window.game = mount("quidditch", { record: await playQuidditch({ seed: 5, options }) });
      }, options);
    const verdict = () => page.locator(".verdict").textContent();
    await play({ home: { ...team, seeker: sure }, away: idle });
    expect(await verdict()).toBe(
      "Home wins. Both seekers caught the snitch, so the goals decide: 1 to 0.",
    );
    expect(await page.locator(".is-home .is-lit").count()).toBe(6);
    expect(await page.locator(".scoreboard .is-home").textContent()).toContain("Your side");
    await play({ rounds: 10_000, home: team, away: { ...idle, seeker: { chance: 0.001 } } });
    expect(await verdict()).toMatch(
      /^Away wins. The snitch decides the match, even though Home has \d+ points/,
    );
  });

  test.each(["reactBoard", "useObservation"])(
    "%s draws each step of a burst, in order",
    async (name) => {
      const page = await visitUserPage();
      await page.evaluate(async (name) => {
        const never = { seeker: { chance: 0 } };
        const { host } = mount(name, { options: { home: never, away: never } });
        for (let round = 0; round < 100; round++) await host.advance();
      }, name);
      const steps = Array.from({ length: 101 }, (_, step) => `0@${step}`);
      await eventually(() => page.evaluate("heard")).toEqual(steps);
    },
  );

  test("a React board is a site of its own, with hand-overs, refusals, a log and a replay", async () => {
    const page = await visitUserPage();
    await page.evaluate("startOwnSite()");
    await choose(page, "Player 2", "Person");
    expect(await page.title()).toBe("Battleship");
    await button(page, "How to play").click();
    expect(await page.locator("dialog p").textContent()).toBe("Sink them.");
    await button(page, "Close").click();
    await button(page, "Start").click();
    await button(page, "Pass the screen to Player 1").click();
    await button(page, "Z9").click();
    expect(await alertOn(page)).toContain("Z9");
    for (let ship = 0; ship < 5; ship++) await page.locator(".own-board button").first().click();
    await button(page, "Pass the screen to Player 2").waitFor();
    expect(await page.locator(".log").textContent()).toBe("Player 1 has placed the fleet.");
    expect((await page.evaluate("heard")).slice(-6)).toEqual(
      "0@0 0@1 0@2 0@3 0@4 null@5".split(" "),
    );
    // The game does not say whether it has secrets.
    await button(page, "Share").click();
    await page.getByText("the link holds its secrets").waitFor();
    await button(page, "Close").click();
    await button(page, "Replay").click();
    await button(page, "Next step").click();
    expect(page.url()).toMatch(/#\/battleship\/replay$/);
    await eventually(() => page.evaluate("heard.slice(-2)")).toEqual(["null@0", "null@1"]);
    expect(await page.locator(".notice").count()).toBe(0);
  });

  test("a site plays a game with any id, and with an option that has no default", async () => {
    const page = await visitUserPage();
    await page.evaluate("startDiceSite()");
    await page.getByRole("navigation").getByText("dés").click();
    expect(await alertOn(page)).toMatch(/^Sides /);
    await page.getByLabel("Options, as JSON").fill('{"sides": 4}');
    await choose(page, "Players", "2");
    await button(page, "Start").click();
    await button(page, "Roll").click();
    const { game, options, steps } = await recordOn(page);
    expect([game, options, steps]).toEqual(["dés / 100%", { sides: 4, seats: 2 }, [["roll"]]]);
    await button(page, "Replay").click();
    await button(page, "Play on from here").click();
    await button(page, "Play on").click();
    await button(page, "New game").click();
    expect(await page.getByLabel("Options, as JSON").inputValue()).toBe('{"sides":4}');
  });
});
