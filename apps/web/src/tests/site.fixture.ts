// Opens the built site in Chromium.
import { isDeepStrictEqual } from "node:util";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect } from "vitest";
import { sharedBrowser } from "../../../../tests/browser.fixture";
import { paceTaps } from "./clocks.fixture";
import { findProgram, hostSite, PATIENCE, REQUIRE_BROWSER, skipPainting } from "./host.fixture";

const DESKTOP = { width: 1100, height: 760 };

/** The headless shell is Chromium without its windows, and takes a third less time. */
export const executablePath =
  process.env.CHROMIUM_PATH ||
  findProgram("chromium-headless-shell") ||
  findProgram("chromium", "chromium-browser", "google-chrome", "chrome.exe");

let browser: Browser;
let home: string;
/** A new profile takes as long as ten clicks, so the tests take turns in these. */
const tabs: { page: Page; hasTouch: boolean }[] = [];
/** The tabs that this test has used, each with the only origin that it may ask for. */
const inUse = new Map<Page, string>();
/** Scripts that end with their test. */
const scripts = [];
/** Exceptions, refused requests, and requests for anything but the site's own files. */
const faults = [];

/** A suite that needs the browser. Each of its tests also fails on any of the page's `faults`. */
export function describeSite(title, body) {
  describe.skipIf(!executablePath && !REQUIRE_BROWSER)(
    title,
    { retry: process.env.CI ? 1 : 0 },
    () => {
      beforeAll(async () => {
        if (!executablePath) throw new Error("REQUIRE_BROWSER is 1, but no Chromium was found.");
        home ??= await hostSite(faults);
        browser = await sharedBrowser(chromium, executablePath);
      });
      afterEach(async () => {
        for (const script of scripts.splice(0)) await script.dispose();
        for (const page of inUse.keys()) {
          for (const other of page.context().pages()) if (other !== page) await other.close();
          await page.unrouteAll();
          page.removeAllListeners("request");
          await page.goto(`${home}blank`);
        }
        inUse.clear();
        expect(faults.splice(0)).toEqual([]);
      });
      body();
    },
  );
}

/** The address of a route, such as "moonchess". */
export const addressOf = (route) => `${home}#/${route}`;

/**
 * Opens a route, with nothing left of an earlier visit.
 *
 * - `stored`: what localStorage holds at first, by key without its prefix.
 * - `scripts`: functions that run in each page before the site does.
 * - `prepare`: gets the tab before it loads.
 * - `path`: where the page is, if it is not our site.
 * - Anything else describes the device.
 */
export async function visit(
  route,
  { stored = {}, scripts: own = [], prepare, path = "", ...device } = {},
) {
  const page = await takeTab(new URL(home).origin, device, () => true);
  // The site saves as it is left, so its storage is set from another page.
  if (page.url() !== `${home}blank`) await page.goto(`${home}blank`);
  await page.evaluate((stored) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(stored)) {
      localStorage.setItem(
        `games:${key}`,
        typeof value === "string" ? value : JSON.stringify(value),
      );
    }
  }, stored);
  for (const script of own) scripts.push(await page.addInitScript(script));
  await prepare?.(page);
  await page.goto(`${home}${path}#/${route}`);
  return page;
}

/** A blank tab in a profile of its own, which may ask for nothing but the server at `url`. */
export async function openGuest(url, { scripts: own = [], ...device } = {}) {
  const { origin } = new URL(url);
  const page = await takeTab(origin, device, (page) => !inUse.has(page));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  await devtools.detach();
  for (const script of own) scripts.push(await page.addInitScript(script));
  return page;
}

async function takeTab(origin, device, isFree) {
  const {
    hasTouch = false,
    viewport = DESKTOP,
    colorScheme = "light",
    reducedMotion = "reduce",
  } = device;
  const free = tabs.find((tab) => tab.hasTouch === hasTouch && isFree(tab.page));
  const page = free?.page ?? (await openTab(hasTouch));
  inUse.set(page, origin);
  if (!isDeepStrictEqual(page.viewportSize(), viewport)) await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, reducedMotion });
  // Or it would hover over whatever comes to lie where an earlier test left it.
  await page.mouse.move(0, 0);
  return page;
}

async function openTab(hasTouch) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ hasTouch, isMobile: hasTouch, permissions });
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  const page = await context.newPage();
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    const isOwn = url.startsWith(inUse.get(page)) || url === `${home}blank`;
    if (!isOwn) faults.push(`Foreign request: ${url}`);
  });
  await context.addInitScript(paceTaps);
  await context.addInitScript(skipPainting);
  tabs.push({ page, hasTouch });
  return page;
}

/** For `scripts`, where colours matter, or a screenshot is wanted. */
export function paint() {
  document.adoptedStyleSheets = [];
}

/** Opens a game that has been played as far as `steps`. `bots` has `null` for a person. */
export function visitGame(
  rules,
  { steps = [], bots = [null, null], seed = "1", options, stored, ...rest },
) {
  const { id: game, version } = rules;
  const record = {
    format: 1,
    game,
    version,
    seed,
    options: rules.parseOptions(options ?? {}),
    steps,
  };
  const players = bots.map((bot) => ({ bot, name: "" }));
  const data = { sitters: players, record };
  return visit(game, { stored: { ...stored, [game]: { format: 1, data } }, ...rest });
}
