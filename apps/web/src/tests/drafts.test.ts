import { battleshipRules } from "@games/battleship";
import { moonchessRules } from "@games/moonchess";
import { expect, test } from "vitest";
import { makeLink } from "../../../../packages/site/src/records/link";
import golden from "../../../../packages/site/src/storage/fixtures/format-1.json";
import { button, eventually, labelOf, square, storedAt } from "./player.fixture";
import { addressOf, describeSite, visit, visitGame } from "./site.fixture";

const positions = (page) => page.locator(".dock .hint").allTextContents();
const topLeft = async (page) => (await labelOf(page.locator("td button").first())).slice(0, 2);
const options = { width: 4, height: 4, fleet: [2, 1] };

describeSite("work that is in no record", () => {
  test("ships that are laid outlast a reload and the form, but not their game", async () => {
    const page = await visitGame(battleshipRules, { options, bots: [null, "easy"] });
    await square(page, "B2", "Your waters").click();
    await page.reload();
    await button(page, "New game").click();
    await button(page, "Back to the game").click();
    await eventually(() => positions(page)).toEqual(["B2 across", "across"]);
    await button(page, "New game").click();
    await button(page, "Start").click();
    await eventually(() => positions(page)).toEqual(["across", "length 1"]);
  });

  test("a stored fleet that cannot be laid is left out", async () => {
    const page = await visitGame(battleshipRules, { options, bots: [null, "easy"] });
    const position = { x: 0, y: 0, direction: "down" };
    const data = [{ owner: "battleship", name: "fleet 0", value: [position, position] }];
    const text = JSON.stringify({ format: 1, data });
    await page.evaluate((text) => localStorage.setItem("games:drafts", text), text);
    await page.reload();
    await eventually(() => positions(page)).toEqual(["across", "length 1"]);
  });

  test("the press log and Flip outlast a reload, and a replay has the names and Flip", async () => {
    const page = await visit("moonchess", { stored: { moonchess: golden.moonchess } });
    await square(page, "c3").click();
    await button(page, "Flip").click();
    await page.reload();
    expect(await topLeft(page)).toBe("e1");
    expect(await page.locator(".presses li").textContent()).toBe("Player1 is pressing box [2,2]");

    await button(page, "Replay").click();
    await button(page, "Next step").waitFor();
    await button(page, "Flip").click();
    await page.reload();
    await button(page, "Next step").click();
    expect(await page.locator(".narration").textContent()).toContain("Ann: Sun a1b1.");
    expect(await topLeft(page)).toBe("e1");
  });

  test("Play on from here warns of a game that another tab has started since", async () => {
    const page = await visit(`moonchess/${await makeLink(golden.moonchess.data.record)}`);
    await button(page, "Play on from here").click();
    expect(await page.locator("dialog").textContent()).not.toContain("replaces");
    const other = await page.context().newPage();
    await other.goto(addressOf(moonchessRules.id));
    await button(other, "Start").click();
    await page.getByText("This replaces your game in progress.").waitFor();
    expect(await storedAt(page, "moonchess")).toContain('"steps":[]');
  });

  test("a replay keeps its step through a reload, and is played on from a resignation", async () => {
    const page = await visitGame(moonchessRules, { steps: [["a2b3"], ["e4d3"]] });
    await button(page, "Resign").click();
    await button(page, "Replay").click();
    await button(page, "Last step").click();
    await page.reload();
    expect(await page.locator(".panel h2").textContent()).toBe("Replay step 2 of 2");
    await button(page, "Play on from here").click();
    await button(page, "Play on").click();
    await button(page, "Undo").waitFor();
    await square(page, "e1").click();
    await square(page, "d1").click();
    expect(await page.locator(".moves li").count()).toBe(3);
  });
});
