// Opens the built site in Chromium.
import { type Browser, chromium, type Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect } from "vitest";
import { findProgram, hostSite, PATIENCE, REQUIRE_BROWSER } from "./host.fixture";

const FLAGS = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  // Fewer processes and threads, which on few cores only cost time.
  "--in-process-gpu",
  "--disable-site-isolation-trials",
  "--enable-features=NetworkServiceInProcess2",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Each window would load two more pages, for an address bar that nobody sees.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PaintHolding,RenderDocument,SpareRendererForSitePerProcess",
];

/** The headless shell is Chromium without its windows, and takes a third less time. */
export const executablePath =
  process.env.CHROMIUM_PATH ||
  findProgram("chromium-headless-shell") ||
  findProgram("chromium", "chromium-browser", "google-chrome", "chrome.exe");

/** All the test files of one process share a browser, which ends with the process. */
let browser: Browser;
let home: string;
/** A new profile is costly, so tests that need no `prepare` take turns in a tab, by its device. */
const sharedTabs = new Map<string, Page>();
/** The tabs that are guests in this test, each with the only origin that it may ask for. */
const guests = new Map<Page, string>();
/** Scripts that end with their test. */
const scripts = [];
/** Exceptions, refused requests, and requests for anything but the site's own files. */
const faults = [];

/** A suite that needs the browser. Each of its tests also fails on any of the page's `faults`. */
export function describeSite(title, body) {
  describe.skipIf(!executablePath && !REQUIRE_BROWSER)(title, () => {
    beforeAll(async () => {
      if (!executablePath) throw new Error("REQUIRE_BROWSER is 1, but no Chromium was found.");
      home ??= await hostSite(faults);
      browser ??= await chromium.launch({ executablePath, args: FLAGS });
    });
    afterEach(async () => {
      for (const script of scripts.splice(0)) await script.dispose();
      const shared = [...sharedTabs.values()];
      for (const page of browser.contexts().flatMap((context) => context.pages())) {
        // The site saves as it is left, so the next test sets its storage from another page.
        if (shared.includes(page)) await page.goto(`${home}blank`);
        else if (shared.some((tab) => tab.context() === page.context())) await page.close();
        else await page.context().close();
      }
      guests.clear();
      expect(faults.splice(0)).toEqual([]);
    });
    body();
  });
}

/** The address of a route, such as "moonchess". */
export const addressOf = (route) => `${home}#/${route}`;

/**
 * Opens a route, with nothing left of an earlier visit.
 *
 * - `stored`: what localStorage holds at first, by key without its prefix.
 * - `hurry`: the page's timers fire at once.
 * - `prepare`: gets the page before it loads.
 * - Anything else goes to Playwright's `newContext`.
 */
export async function visit(route, { stored = {}, hurry, prepare, ...options } = {}) {
  const items = Object.entries(stored).map(([key, value]) => ({
    name: `games:${key}`,
    value: typeof value === "string" ? value : JSON.stringify(value),
  }));
  const page = await (prepare ? openTab : resetSharedTab)(items, options);
  if (hurry) scripts.push(await page.addInitScript(hurryTimers));
  await prepare?.(page);
  await page.goto(addressOf(route));
  return page;
}

/** A tab of that device that is no guest now. */
async function sharedTab(options, copy = 0) {
  const key = JSON.stringify([options, copy]);
  if (!sharedTabs.has(key)) sharedTabs.set(key, await openTab([], options));
  return guests.has(sharedTabs.get(key)) ? sharedTab(options, copy + 1) : sharedTabs.get(key);
}

async function resetSharedTab(items, options) {
  const page = await sharedTab(options);
  if (page.url() !== `${home}blank`) await page.goto(`${home}blank`);
  await page.evaluate((items) => {
    localStorage.clear();
    for (const { name, value } of items) localStorage.setItem(name, value);
  }, items);
  return page;
}

/** A blank tab in a profile of its own, which may ask for nothing but the server at `url`. */
export async function openGuest(url, options = {}) {
  const page = await sharedTab(options);
  const { origin } = new URL(url);
  guests.set(page, origin);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  await devtools.detach();
  return page;
}

async function openTab(items, options) {
  const context = await browser.newContext({
    viewport: { width: 1100, height: 760 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  const page = await context.newPage();
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    const isOwn = url.startsWith(guests.get(page) ?? new URL(home).origin);
    if (!isOwn && url !== `${home}blank`) faults.push(`Foreign request: ${url}`);
  });
  await context.addInitScript(paceTaps);
  await page.addInitScript(storeOnce, items);
  return page;
}

function storeOnce(items) {
  if (items.length === 0 || location.protocol !== "http:" || window.name === "stored") return;
  window.name = "stored";
  for (const { name, value } of items) localStorage.setItem(name, value);
}

/**
 * The site times taps by their events, which here are a second apart however fast the test is.
 * While `window.isDoubleTap` is set, they are no time apart however busy the machine is.
 */
function paceTaps() {
  let now = 0;
  addEventListener("pointerdown", () => (now += window.isDoubleTap ? 0 : 1000), true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now });
}

/** A short timer fires at once, and the page's clock jumps to when it was due. */
function hurryTimers() {
  const { setTimeout } = window;
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  window.setTimeout = (call, delay = 0) => {
    if (delay >= 5000) return setTimeout(call, delay);
    const due = performance.now() + delay;
    return setTimeout(() => {
      skipped += Math.max(0, due - performance.now());
      call();
    });
  };
}

/** Opens a game that has been played as far as `steps`. `bots` has `null` for a person. */
export function visitGame(
  rules,
  { steps = [], bots = [null, null], seed = "1", options, ...rest },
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
  return visit(game, { stored: { [game]: { format: 1, data } }, ...rest });
}
