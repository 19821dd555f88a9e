const FLAGS = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  // Fewer processes and threads, which on few cores only cost time.
  "--in-process-gpu",
  "--disable-site-isolation-trials",
  "--enable-features=NetworkServiceInProcess2",
  // A page lives for a second: too short to repay optimizing any but its hottest code, or tidying up.
  "--js-flags=--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=60000 --min-semi-space-size=32 --no-flush-bytecode --no-memory-reducer",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Each window would load two more pages, for an address bar that nobody sees.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PaintHolding,RenderDocument,SpareRendererForSitePerProcess",
];

let browser = null;

/** All the test files of one process share a browser, which ends with the process. */
export function sharedBrowser(chromium, executablePath) {
  browser ??= chromium.launch({ executablePath, args: FLAGS });
  return browser;
}
