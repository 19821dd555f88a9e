// Playwright drives only its own builds of Firefox and WebKit. These drive the system's, and each
// gives the same few verbs: `open` an address, `reload`, `run` a function in the page, `stroke` the mouse
// through points with its button down, `type` and `close`. Downloads land in `folder`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { findProgram, PATIENCE } from "../host.fixture";

const WINDOW = { width: 1100, height: 800 };

export const firefox = {
  name: "Firefox",
  program: findProgram("firefox-esr", "firefox"),
  async launch(folder) {
    const { launch } = await import("puppeteer-core");
    const browser = await launch({
      browser: "firefox",
      executablePath: firefox.program,
      defaultViewport: WINDOW,
      timeout: PATIENCE,
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": folder,
        "browser.download.alwaysOpenPanel": false,
        // As few processes as will do, as each takes long to start.
        "dom.ipc.processPrelaunch.enabled": false,
        "dom.ipc.keepProcessesAlive.web": 1,
        "dom.ipc.processCount": 1,
        "browser.tabs.remote.separatePrivilegedContentProcess": false,
        "browser.newtab.preload": false,
        "extensions.webextensions.remote": false,
        "network.process.enabled": false,
        // Painting is in software, so every frame is costly.
        "ui.prefersReducedMotion": 1,
        "layout.frame_rate": 20,
      },
    });
    const [page] = await browser.pages();
    page.setDefaultTimeout(PATIENCE);
    return {
      open: (address) => page.goto(address),
      reload: () => page.reload(),
      run: (call, ...values) => page.evaluate(call, ...values),
      async stroke([first, ...others]) {
        await page.mouse.move(...first);
        await page.mouse.down();
        for (const point of others) await page.mouse.move(...point);
        await page.mouse.up();
      },
      type: (text) => page.keyboard.type(text),
      close: () => browser.close(),
    };
  },
};

export const webkit = {
  name: "WebKit",
  // It has no headless mode, so it gets a display of its own.
  program: findProgram("xvfb-run") && findProgram("WebKitWebDriver"),
  async launch(folder) {
    const port = await freePort();
    const settings = join(folder, ".config/gtk-3.0");
    mkdirSync(settings, { recursive: true });
    writeFileSync(join(settings, "settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
    const driver = spawn("xvfb-run", ["--auto-servernum", webkit.program, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, HOME: folder, TMPDIR: folder, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    });
    const stop = () => process.kill(-driver.pid);
    process.once("exit", stop);

    // The W3C's WebDriver protocol.
    async function send(path, body, method = "POST") {
      const request = { method, body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
      return value;
    }
    await vi.waitFor(() => send("/status", undefined, "GET"), PATIENCE);
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, WINDOW);
    const act = (type, actions) =>
      send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    const moveTo = ([x, y]) => ({ type: "pointerMove", duration: 0, x, y });
    return {
      open: (url) => send(`${session}/url`, { url }),
      reload: () => send(`${session}/refresh`, {}),
      run: (call, ...args) =>
        send(`${session}/execute/sync`, { script: `return (${call})(...arguments)`, args }),
      stroke: ([first, ...others]) =>
        act("pointer", [
          moveTo(first),
          { type: "pointerDown", button: 0 },
          ...others.map(moveTo),
          { type: "pointerUp", button: 0 },
        ]),
      type: (text) =>
        act(
          "key",
          [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
        ),
      async close() {
        await send(session, undefined, "DELETE");
        process.off("exit", stop);
        stop();
        await once(driver, "exit");
      },
    };
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
