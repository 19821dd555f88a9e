import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { battleshipRules } from "@games/battleship";
import { catchRules } from "@games/catch";
import { Session } from "@games/core";
import { moonchessRules } from "@games/moonchess";
import { quidditchRules } from "@games/quidditch";
import { afterAll, expect, test } from "vitest";
import { makeLink } from "../../../../packages/site/src/records/link";
import golden from "../../../../packages/site/src/storage/fixtures/format-1.json";
import { runInProcess } from "../../../console/src/testing/command.fixture";
import { hurryTime } from "./clocks.fixture";
import {
  alertOn,
  button,
  choose,
  download,
  eventually,
  labelOf,
  news,
  openFile,
  recordOn,
  result,
  square,
  storedAt,
  tabTo,
} from "./player.fixture";
import { addressOf, describeSite, visit, visitGame } from "./site.fixture";

const RECORD = golden.moonchess.data.record;

const folder = mkdtempSync(join(tmpdir(), "games-web-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const stepShown = (page) => page.locator("h2 .hint").textContent();

describeSite("records in the browser", () => {
  test.each([
    ["battleship", battleshipRules, ["expert", "hard"], { width: 5, height: 5, fleet: [3, 2] }],
    ["catch", catchRules, ["easy", "hard"], { size: 12 }],
    ["moonchess", moonchessRules, ["normal", "hard"]],
    ["quidditch", quidditchRules, []],
  ])(
    "a seed gives the console's game of %s, and each opens the other's file",
    async (game, rules, bots, options) => {
      const games = async (...args) => {
        const settings = { cwd: folder, env: { GAMES_HOME: folder } };
        return JSON.parse((await runInProcess([...args, "--json"], "", settings)).stdout);
      };
      const seats = bots.flatMap((bot, seat) => [`--p${seat + 1}`, bot]);
      // Small boards, to keep the games short. The console takes those from a record.
      const start = JSON.stringify(new Session(rules, { seed: "7", options }).record());
      const call = options ? ["resume", fileOf("start.json", start)] : [game, "--seed", "7"];
      const played = await games(...call, ...seats, "--save", `${game}.json`);

      const page = await visitGame(rules, { bots, options, seed: "7", scripts: [hurryTime] });
      if (game === "catch") await button(page, "Go").click();
      await result(page);
      expect(await games("replay", fileOf("web.json", await download(page)))).toEqual(played);

      await openFile(page, join(folder, `${game}.json`));
      await button(page, "Last step").click();
      const { length } = played.record.steps;
      expect(await stepShown(page)).toBe(`step ${length} of ${length}`);
      expect(await news(page)).toMatch(/wins: |A draw: /);
    },
  );

  test("a shared link replays in another browser, which can play on from any step", async () => {
    const sender = await visitGame(moonchessRules, { steps: [["a2b3"], ["e4d3"]] });
    await button(sender, "Resign").click();
    await button(sender, "Share").click();
    await button(sender, "Copy the link").click();
    await sender.getByText("Copied.").waitFor();
    const link = await sender.evaluate(() => navigator.clipboard.readText());

    const page = await visit("", { stored: { moonchess: golden.moonchess } });
    await page.goto(link);
    expect(await stepShown(page)).toBe("step 0 of 2");
    await page.keyboard.press("ArrowRight");
    expect(await news(page)).toBe("Step 1. Player 1: Moon a2b3.");
    await tabTo(page, "Play", "Enter");
    await eventually(() => news(page)).toContain("Player 2 wins: Player 1 resigned.");
    await page.keyboard.press("ArrowLeft");
    expect(await labelOf(square(page, "e4"))).toBe("e4, Player 2's Moon");
    expect(JSON.parse(await storedAt(page, "moonchess"))).toEqual(golden.moonchess);

    await button(page, "Play on from here").click();
    await choose(page, "Player 2", "Person");
    await button(page, "Play on").click();
    await button(page, "Undo").waitFor();
    expect(await recordOn(page)).toMatchObject({ seed: "1", steps: [["a2b3"]] });
  });

  test("a record opens however an editor saved it, and when it is dropped on the page", async () => {
    const page = await visit("");
    const text = `\uFEFF${JSON.stringify(RECORD, null, "\t").replaceAll("\n", "\r\n")}\r\n`;
    for (const encoding of ["utf8", "utf16le"]) {
      await openFile(page, fileOf(`${encoding}.json.txt`, Buffer.from(text, encoding)));
      expect(await stepShown(page)).toBe("step 0 of 2");
      await page.getByRole("link", { name: "Games" }).click();
      await page.getByText("What shall we play?").waitFor();
    }
    await page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "game.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
    expect(await stepShown(page)).toBe("step 0 of 2");
  });

  test("a bad file or link gets a message that names the cause, and the game stays", async () => {
    const page = await visit("moonchess", { stored: { moonchess: golden.moonchess } });
    const changed = (change) => JSON.stringify({ ...RECORD, ...change });
    const files = [
      ["", "is empty."],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), "is not text"],
      [changed({}).slice(0, 40), "is cut off"],
      ['{"format": 1,,}', "is not valid JSON at line 1, column 14."],
      ["[1, 2]", "cannot be opened. This is not a saved game."],
      [changed({ game: "go" }), '"go"'],
      [changed({ format: 4 }), "format is 4, newer than"],
      [changed({ version: 9 }), "rules version is 9, newer than"],
      [changed({ steps: [["a1b1"], ["a1a5"]] }), "Bad step 2"],
      [Buffer.alloc(16 * 2 ** 20 + 1, " "), "is larger than the limit of 16 MB."],
    ];
    for (const [index, [content, why]] of files.entries()) {
      await openFile(page, fileOf(`&lt; ${index}.json`, content));
      await eventually(() => alertOn(page)).toContain(`&lt; ${index}.json `);
      expect(await alertOn(page)).toContain(why);
    }
    const link = await makeLink(RECORD);
    const routes = [
      [`moonchess/${link.slice(0, 40)}`, "damaged or cut short"],
      [`catch/${link}`, '"moonchess"'],
      [`moonchess/1.${"A".repeat(600_000)}`, "too long"],
      ["chess", "No such page"],
    ];
    for (const [route, why] of routes) {
      await page.goto(addressOf(route));
      await eventually(() => page.locator("main").textContent()).toContain(why);
    }
    expect(await page.locator(".notice").count()).toBe(0);
    await page.goto(addressOf("moonchess"));
    expect(await recordOn(page)).toEqual(RECORD);
  });
});
