// Serves the built site under a sub-path, and opens it in Chromium.
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
export const PATIENCE = 60_000;

const BASE = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Each window would load two more pages, for an address bar that nobody sees.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PaintHolding,SpareRendererForSitePerProcess",
];

export const executablePath =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  ).find((path) => existsSync(path));

let browser: Browser;
let server: Server;
let home: string;
/** A new profile is costly, so tests that need nothing special take turns in this tab. */
let usualTab: Page | undefined;
/** Exceptions, refused requests, and requests for anything but the site's own files. */
const faults = [];

function serve(request, response) {
  const path = request.url.startsWith(BASE) && request.url.slice(BASE.length);
  const file = path !== false && join(DIST, path || "index.html");
  if (path === "blank") {
    response.setHeader("Content-Type", "text/html").end('<link rel="icon" href="data:,">');
  } else if (file && existsSync(file)) {
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.end(readFileSync(file));
  } else {
    faults.push(`No such file: ${request.url}`);
    response.writeHead(404).end();
  }
}

/** A suite that needs the browser. Each of its tests also fails on any of the page's `faults`. */
export function describeSite(title, body) {
  describe.skipIf(!executablePath && process.env.REQUIRE_BROWSER !== "1")(title, () => {
    beforeAll(async () => {
      if (!executablePath) throw new Error("REQUIRE_BROWSER is 1, but no Chromium was found.");
      if (!existsSync(DIST)) throw new Error("The site is not built. Run `npm run build`.");
      server = createServer(serve);
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      home = `http://127.0.0.1:${server.address().port}${BASE}`;
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterEach(async () => {
      for (const context of browser.contexts()) {
        if (context !== usualTab?.context()) await context.close();
      }
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      usualTab = undefined;
      await browser?.close();
      server?.close();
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
  const isUsual = !hurry && !prepare && Object.keys(options).length === 0;
  const page = isUsual ? await resetUsualTab(items) : await openTab(items, options);
  if (hurry) await page.addInitScript(hurryTimers);
  await prepare?.(page);
  await page.goto(addressOf(route));
  return page;
}

async function resetUsualTab(items) {
  usualTab ??= await openTab([], {});
  // The site saves as it is left, so storage is set from another page.
  await usualTab.goto(`${home}blank`);
  await usualTab.evaluate((items) => {
    localStorage.clear();
    for (const { name, value } of items) localStorage.setItem(name, value);
  }, items);
  return usualTab;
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
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (!url.startsWith(new URL(home).origin)) faults.push(`Foreign request: ${url}`);
  });
  const page = await context.newPage();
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

function hurryTimers() {
  const { setTimeout } = window;
  window.setTimeout = (call, delay) => setTimeout(call, delay < 5000 ? 0 : delay);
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
  const sitters = bots.map((bot) => ({ bot, name: "" }));
  const data = { sitters, record };
  return visit(game, { stored: { [game]: { format: 1, data } }, ...rest });
}
