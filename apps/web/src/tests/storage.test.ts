import { moonchessRules } from "@games/moonchess";
import { expect, test } from "vitest";
import golden from "../../../../packages/site/src/storage/fixtures/format-1.json";
import {
  alertOn,
  button,
  choose,
  download,
  eventually,
  labelOf,
  news,
  recordOn,
  square,
  storedAt,
  textOn,
} from "./player.fixture";
import { addressOf, describeSite, visit, visitGame } from "./site.fixture";

async function move(page, from, to) {
  await square(page, from).click();
  await square(page, to).click();
}

async function startAndMove(page) {
  await choose(page, "Player 2", "Person");
  await button(page, "Start").click();
  await move(page, "a2", "b3");
  expect(await news(page)).toBe("Player 1: Moon a2b3.");
}

function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

function fillStorage() {
  localStorage.setItem("filler", "");
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      // The key counts too, so the last pieces grow one that is there.
      const key = size > 64 ? `filler ${size}` : "filler";
      localStorage.setItem(key, (localStorage.getItem(key) ?? "") + "x".repeat(size));
    } catch {
      // Too much: the next piece is half as long.
    }
  }
}

describeSite("stored data in the browser", () => {
  test("a reload resumes the game, with its players, straight after a move", async () => {
    const page = await visit("moonchess");
    await page.getByLabel("Player 1's name").fill("Zoë <i>");
    await choose(page, "Player 2", "Person");
    await button(page, "Start").click();
    await move(page, "a2", "b3");
    await page.reload();
    expect(await labelOf(square(page, "b3"))).toBe("b3, Player 1's Moon, last move");
    expect(await page.locator(".sides strong").allTextContents()).toEqual(["Zoë <i>", "Player 2"]);
  });

  test("everything that was stored in format 1 is still read", async () => {
    const page = await visit("", { stored: golden });
    const shown = {
      catch: "2,997",
      moonchess: "Easy bot: Moon a4b5.",
      quidditch: "Round 2 of 100",
      battleship: "Ann fires at E5",
    };
    for (const [game, text] of Object.entries(shown)) {
      await page.goto(addressOf(game));
      await eventually(() => textOn(page)).toContain(text);
      expect(await recordOn(page)).toEqual(golden[game].data.record);
    }
    await button(page, "Scores").click();
    expect(await page.locator(".scores").textContent()).toBe("Ann 48 shots");
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
    expect(await page.locator(".notice").count()).toBe(0);
  });

  const { data } = golden.moonchess;
  const illegal = { ...data, record: { ...data.record, steps: [["a1a5"]] } };
  test.each([
    ["cut short", '{"format":1,"da', "cannot be read. It is not JSON."],
    ["illegal", JSON.stringify({ format: 1, data: illegal }), "cannot be read. Bad step 1"],
    ["newer", '{"format":3,"games":[]}', "comes from a newer version of this site."],
  ])(
    "a saved game that is %s is explained, and kept until it is discarded",
    async (_, text, why) => {
      const page = await visit("moonchess", { stored: { moonchess: text } });
      expect(await alertOn(page)).toContain(`Your saved Moonchess game ${why}`);
      await startAndMove(page);
      expect(await download(page, "Download it")).toBe(text);
      expect(await storedAt(page, "moonchess")).toBe(text);
      await button(page, "Discard it").click();
      await page.reload();
      expect(await news(page)).toBe("Player 1: Moon a2b3.");
    },
  );

  test("blocked storage is said once, and the game goes on in memory", async () => {
    const page = await visit("moonchess", { scripts: [blockStorage] });
    await startAndMove(page);
    await page.getByRole("link", { name: "Catch" }).click();
    await button(page, "Start").waitFor();
    await page.goBack();
    await square(page, "b3").waitFor();
    expect((await recordOn(page)).steps).toEqual([["a2b3"]]);
    expect(await page.locator(".notice").allTextContents()).toEqual([
      expect.stringContaining("This browser blocks storage"),
    ]);
  });

  test("full storage keeps the last save, and saving goes on once there is room", async () => {
    const page = await visitGame(moonchessRules, {});
    const before = await storedAt(page, "moonchess");
    await page.evaluate(fillStorage);
    await move(page, "a2", "b3");
    await page.getByText("storage is full, so your Moonchess game could not be").waitFor();
    expect(await storedAt(page, "moonchess")).toBe(before);
    await page.evaluate(() => localStorage.removeItem(`filler ${2 ** 22}`));
    await move(page, "a4", "b5");
    await eventually(() => storedAt(page, "moonchess")).toContain('[["a2b3"],["a4b5"]]');
    expect(await page.locator(".notice").count()).toBe(0);
  });

  test("a tab that is behind stops, and takes up the other tab's game", async () => {
    const first = await visitGame(moonchessRules, {});
    await square(first, "a2").waitFor();
    const second = await first.context().newPage();
    await second.goto(addressOf("moonchess"));
    await move(second, "a2", "b3");
    await button(first, "Continue here").click();
    await second.close();
    expect(await news(first)).toBe("Player 1: Moon a2b3.");
  });

  test("the theme follows the system until the player chooses one", async () => {
    const page = await visit("", { colorScheme: "dark" });
    const isDark = async () => {
      const colour = await page.evaluate(
        () => getComputedStyle(document.documentElement).backgroundColor,
      );
      return Number(/\d+/.exec(colour)[0]) < 128;
    };
    expect(await isDark()).toBe(true);
    await button(page, "Use the light theme").click();
    await page.reload();
    expect(await isDark()).toBe(false);
  });
});
