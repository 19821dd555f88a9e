import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { publish } from "./host.fixture";
import { alertOn, button, choose, eventually, news } from "./player.fixture";
import { describeSite, visit } from "./site.fixture";

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Builds the page in the package's README around Liar's Dice. */
async function publishNewGame() {
  const root = pathOf("../../node_modules/.readme-site");
  const readme = readFileSync(pathOf("../../../../packages/site/README.md"), "utf8");
  mkdirSync(root, { recursive: true });
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(`${root}/index.html`, /```html\n(.*?)```/s.exec(readme)[1]);
  cpSync(pathOf("../../../../examples/liars-dice.ts"), `${root}/game.ts`);
  const { output } = await build({
    root,
    base: "./",
    logLevel: "silent",
    build: { write: false, minify: false },
  });
  publish("readme/", output);
}

describeSite("a new game on the plain screens", () => {
  test("a definition alone is played by three at one screen, saved and replayed", async () => {
    await publishNewGame();
    const page = await visit("liars-dice", { path: "readme/" });
    expect(await page.getByLabel("Dice", { exact: true }).inputValue()).toBe("5");
    await page.getByLabel("Dice", { exact: true }).fill("9");
    expect(await alertOn(page)).toBe("Dice must be a whole number from 1 to 5, not 9.");
    await page.getByLabel("Dice", { exact: true }).fill("1");
    await page.getByText("More options").click();
    await page.getByLabel("Options").fill("{dice");
    expect(await alertOn(page)).toContain("This text is cut off");
    await page.getByLabel("Options").fill("{“jokers”: 1}");
    expect(await alertOn(page)).toContain('Unknown key "jokers"');
    await page.getByLabel("Options").fill('{"players": 4}');
    expect(await page.getByRole("radio", { name: "4" }).isChecked()).toBe(true);
    await choose(page, "Players", "3");
    for (const seat of [2, 3]) await choose(page, `Player ${seat}`, "Person");
    await button(page, "Start").click();
    const drawing = () => page.locator("pre").textContent();
    expect(await drawing()).toBe("Dice left: 1, 1, 1\nBid: none");
    await button(page, "Pass the screen to Player 1").click();
    expect(await drawing()).toMatch(/^Your dice: \d\n/);
    await page.getByLabel("Your action").fill("BID 2 4");
    await page.keyboard.press("Enter");
    await eventually(drawing).toBe("Dice left: 1, 1, 1\nBid: 2x4");
    await button(page, "Pass the screen to Player 2").click();
    // Two dice need a higher face, and three may have any.
    const faces = page.getByRole("group", { name: "Bid: face" });
    const count = (dice) => button(page.getByRole("group", { name: "Bid: count" }), dice);
    await count("2").click();
    expect(await faces.getByRole("button", { disabled: false }).allTextContents()).toEqual([
      "5",
      "6",
    ]);
    await count("3").click();
    await button(faces, "1").click();
    await page.reload();
    await button(page, "Pass the screen to Player 2").click();
    await button(page, "Bid").click();
    await button(page, "Pass the screen to Player 3").click();
    await button(page, "Liar").click();
    await page.getByText(/^Out of play: Player [23]\.$/).waitFor();
    await button(page, "Replay").click();
    await button(page, "Next step").click();
    expect(await news(page)).toContain("Player 1 bids 2x4.");
  });
});
