// What a player does on a page, and reads from it.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { PATIENCE } from "./host.fixture";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A board's square, by the start of its label. */
export const square = (page, name, board = "Board") =>
  page
    .locator(`[role="grid"][aria-label="${board}"]`)
    .locator(`[aria-label="${name}"], [aria-label^="${name},"]`);

export const labelOf = (locator) => locator.getAttribute("aria-label");

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 25 });

/** What screen readers were last told. */
export const news = (page) => page.locator('[role="status"][aria-label="Moves"]').textContent();

/** All the words of the page, its boards' too. */
export const textOn = async (page) =>
  (await page.locator("main, .root").allTextContents()).join("\n");

export const result = (page) => page.locator(".result h2").textContent();

export const alertOn = (page) => page.locator('[role="alert"]:not(:empty)').first().innerText();

export const storedAt = (page, key) =>
  page.evaluate((name) => localStorage.getItem(`games:${name}`), key);

export function choose(page, group, choice) {
  return page.getByRole("group", { name: group }).getByLabel(choice, { exact: true }).check();
}

export async function setSeed(page, seed) {
  await page.getByText("Seed", { exact: true }).click();
  await page.getByPlaceholder("Random").fill(seed);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(to)), { steps: 2 });
  await page.mouse.up();
}

const focused = (page) =>
  page.evaluate(() => {
    const { activeElement, body } = document;
    const element = activeElement.shadowRoot?.activeElement ?? activeElement;
    if (element === body) return "";
    const group = element.closest("fieldset")?.querySelector("legend")?.textContent;
    return (
      element.ariaLabel ??
      (element.type === "radio" ? group : (element.labels?.[0] ?? element).textContent)
    );
  });

/** Tabs to the control whose name starts with `name`, and presses `keys` there. */
export async function tabTo(page, name, ...keys) {
  for (let presses = 0; !new RegExp(`^${name}(?![a-z])`).test(await focused(page)); presses++) {
    if (presses > 100) throw new Error(`Tab never reaches ${name}.`);
    await page.keyboard.press("Tab");
  }
  for (const key of keys) await page.keyboard.press(key);
}

/** Arrows from the focused square to another, and presses `keys`. Moonchess counts rows upward. */
export async function arrowTo(page, name, ...keys) {
  const [from] = /^[a-z]\d+/i.exec(await focused(page)) ?? [];
  if (!from) throw new Error("The focus is not on a board.");
  const across = name.charCodeAt(0) - from.charCodeAt(0);
  const down = (name.slice(1) - from.slice(1)) * (/^[a-e]/.test(name) ? -1 : 1);
  const arrows = [
    ...Array(Math.abs(across)).fill(across > 0 ? "ArrowRight" : "ArrowLeft"),
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
  ];
  for (const key of [...arrows, ...keys]) await page.keyboard.press(key);
}

/** Downloads the game, and returns the file's text. */
export async function download(page, label = "Download") {
  const file = page.waitForEvent("download");
  await button(page, label).click();
  // Before its end, Battleship asks.
  if (await button(page, "Download anyway").count()) await button(page, "Download anyway").click();
  return readFileSync(await (await file).path(), "utf8");
}

export const recordOn = async (page) => JSON.parse(await download(page));

/** Chooses a file in the dialog of "Open a record". */
export async function openFile(page, path) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a record").click(),
  ]);
  await chooser.setFiles(path);
}

/** Taps twice where `locator` is at first, or the second time at the point that `second` gives. */
export async function doubleTap(page, locator, second?) {
  const point = await centreOf(locator);
  await page.touchscreen.tap(...point);
  await page.evaluate("window.isDoubleTap = true");
  await page.touchscreen.tap(...((await second?.()) ?? point));
  await page.evaluate("window.isDoubleTap = false");
}

/** Puts a finger on `locator`, moves it by so many pixels, lifts it, and waits until all is still. */
export async function swipe(page, locator, [right, down]) {
  const [x, y] = await centreOf(locator);
  const devtools = await page.context().newCDPSession(page);
  // The browser takes a finger's speed from these times, which a busy machine must not change.
  const start = Date.now() / 1000 - 1;
  const touch = (type, seconds, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds });
  await touch("touchStart", 0, { x, y });
  for (const part of [0.5, 0.75, 1]) {
    await touch("touchMove", part / 10, { x: x + right * part, y: y + down * part });
  }
  // The finger rests before it lifts. Otherwise the page glides on under the next touch.
  await touch("touchEnd", 1);
  await devtools.detach();
  await page.evaluate(untilStill);
}

/** A scroll reaches the page's script some frames after the touch that made it. */
async function untilStill() {
  let stillFrames = 0;
  const onScroll = () => (stillFrames = 0);
  addEventListener("scroll", onScroll, true);
  while (stillFrames++ < 5) await new Promise(requestAnimationFrame);
  removeEventListener("scroll", onScroll, true);
}
