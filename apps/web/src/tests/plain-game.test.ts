import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { alertOn, button, choose, eventually, news, result } from "./player.fixture";
import { describeSite, visit } from "./site.fixture";

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Builds the page in the package's README around Liar's Dice, and has the browser load that. */
async function useNewGame(page) {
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
  await page.route("**/sub-path/{,assets/*}", (route) => {
    const name = route.request().url().split("sub-path/")[1] || "index.html";
    const { code, source } = output.find(({ fileName }) => fileName === name);
    const type = { js: "javascript", css: "css" }[name.split(".").at(-1)] ?? "html";
    return route.fulfill({ body: Buffer.from(code ?? source), contentType: `text/${type}` });
  });
}

describeSite("a new game on the plain screens", () => {
  test("a definition alone is played by two at one screen, saved and replayed", async () => {
    const page = await visit("liars-dice", { prepare: useNewGame });
    await choose(page, "Player 2", "Person");
    await page.getByLabel("Options").fill("{dice");
    expect(await alertOn(page)).toContain("This text is cut off");
    await page.getByLabel("Options").fill("{“dice”: 1}");
    await button(page, "Start").click();
    const drawing = () => page.locator("pre").textContent();
    expect(await drawing()).toBe("Dice left: 1, 1\nBid: none");
    await button(page, "Pass the screen to Player 1").click();
    expect(await drawing()).toMatch(/^Your dice: \d\n/);
    await page.getByLabel("Your action").fill("2X6");
    await page.keyboard.press("Enter");
    await eventually(drawing).toBe("Dice left: 1, 1\nBid: 2x6");
    await page.reload();
    await button(page, "Pass the screen to Player 2").click();
    await button(page, "liar").click();
    expect(await result(page)).toMatch(/^Player \d wins: nobody else has dice/);
    await button(page, "Replay").click();
    await button(page, "Next step").click();
    expect(await news(page)).toContain("Player 1 bids 2x6.");
  });
});
