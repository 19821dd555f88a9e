import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "@games/server";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DIST, hostSite, REQUIRE_BROWSER } from "../host.fixture";
import { firefox, webkit } from "./drivers.fixture";
import { visitorOf } from "./visitor.fixture";

const BATTLESHIP = new URL("../../../../../packages/battleship/dist/index.js", import.meta.url);
const RESULT = ".result h2";

// The drivers are known to work with Debian's builds, which CI installs, and not with just any.
if (!REQUIRE_BROWSER) {
  process.stderr.write("\nFirefox and WebKit are SKIPPED. REQUIRE_BROWSER=1 tests them too.\n");
}

describe.skipIf(!REQUIRE_BROWSER).each([firefox, webkit])("the site in $name", (browser) => {
  const faults = [];
  let folder: string;
  let home: string;
  let driver: Awaited<ReturnType<typeof firefox.launch>>;
  let visitor: ReturnType<typeof visitorOf>;

  beforeAll(async () => {
    if (!browser.program) throw new Error(`${browser.name} was not found. See .ci/run.`);
    folder = mkdtempSync(join(tmpdir(), "games-browser-"));
    home = await hostSite(faults);
    driver = await browser.launch(folder);
    visitor = visitorOf(driver);
  });
  afterEach(async () => expect([...faults.splice(0), ...(await visitor.faults())]).toEqual([]));
  afterAll(async () => {
    await driver?.close();
    if (folder) rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  /** Sets up a Battleship game whose ships fill the board, so that the first player wins. */
  async function fillTheBoard() {
    const { click, fill } = visitor;
    await click("Streak", "label");
    await click("Your own board");
    await fill("Columns", "2");
    await fill("Rows", "2");
    await fill("Ships' lengths", "2 2");
    await click("Ships may touch", "label");
  }

  test("Moonchess is played by clicks and drags, downloaded, and replayed from its link", async () => {
    const { open, choose, click, press, drag, sees, read, eventually } = visitor;
    const mate = ["a1b1", "a4b5", "e1d1", "a5a2", "b1b5"];
    await open(`${home}#/moonchess`);
    await choose("Person", 2);
    await click("Start", ".button");
    await press("a1");
    await press("b1");
    for (const move of mate.slice(1)) await drag(move.slice(0, 2), move.slice(2));
    await sees(RESULT).toBe("Player 1 wins: checkmate.");

    await click("Download");
    const saved = () => JSON.parse(readFileSync(join(folder, "moonchess.json"), "utf8"));
    await eventually(() => saved().steps.flat()).toEqual(mate);

    await click("Share");
    await sees("dialog input").toContain("#/moonchess/1.");
    await open(await read("dialog input"));
    await click("Last step");
    await sees(".narration").toContain("Player 1 wins: checkmate.");
  });

  test("Battleship is won against a bot, with the odds", async () => {
    const { open, click, press, sees } = visitor;
    await open(`${home}#/battleship`);
    await fillTheBoard();
    await click("Start");
    await click("Random");
    await click("Ready");
    await click("Odds");
    await sees(".heat").toBe("100");
    for (const cell of ["A1", "B1", "A2", "B2"]) await press(cell);
    await sees(RESULT).toBe("Player 1 wins: the whole fleet is sunk.");
  });

  test("a game is won online, through a reload", async () => {
    const server = await createServer({ games: [BATTLESHIP], store: ":memory:", site: DIST });
    onTestFinished(() => server.close());
    const { open, reload, choose, click, press, sees } = visitor;
    await open(`${await server.listen()}/#/online/battleship`);
    await choose("Easy", 3);
    await fillTheBoard();
    await click("Start");
    await click("Random");
    await click("Ready");
    await sees(".status").toContain(", fire");
    for (const [shots, cell] of ["A1", "B1", "A2", "B2"].entries()) {
      if (shots === 2) await reload();
      await press(cell);
      await sees(".shots").toContain(cell);
    }
    await sees(RESULT).toMatch(/^(?!Easy).* wins: the whole fleet is sunk\.$/);
  });

  test("Catch is won by keyboard", async () => {
    const { open, choose, click, fill, type, sees } = visitor;
    await open(`${home}#/catch`);
    await choose("Person", 2);
    await click("Glide", "label");
    await fill("Board size", "6");
    await click("Start");
    await sees(".ground").toContain("Ready?");
    await type("sssssf");
    await sees(RESULT).toContain("Red wins: Black is caught.");
  });

  test("Quidditch gives its odds, and is played out", async () => {
    const { open, click, sees } = visitor;
    await open(`${home}#/quidditch`);
    await sees(".odds dd").toBe("49.45%");
    await click("Start");
    await click("Finish");
    await sees(RESULT).toMatch(/wins: |A draw: /);
  });
});
