// Serves the built site under a sub-path, as a static host would, and finds the browsers.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const PATIENCE = 60_000;
export const REQUIRE_BROWSER = process.env.REQUIRE_BROWSER === "1";

const BASE = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Other builds' files, by their paths. */
const published = new Map();

/** Serves the `output` of a Vite build under `path` too. */
export function publish(path, output) {
  for (const { fileName, code, source } of output) published.set(path + fileName, code ?? source);
}

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Returns the site's address. A request for a file that is not there is added to `faults`. */
export async function hostSite(faults) {
  if (!existsSync(DIST)) throw new Error("The site is not built. Run `npm run build`.");
  const server = createServer((request, response) => {
    const path =
      request.url.startsWith(BASE) && request.url.replace(/\/$/, "/index.html").slice(BASE.length);
    const file = path && join(DIST, path);
    if (path === "blank") {
      response.setHeader("Content-Type", "text/html").end('<link rel="icon" href="data:,">');
    } else if (published.has(path) || (file && existsSync(file))) {
      response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
      // The browser then keeps what it has compiled, too.
      response
        .setHeader("Cache-Control", "max-age=3600")
        .end(published.get(path) ?? readFileSync(file));
    } else {
      faults.push(`No such file: ${request.url}`);
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  return `http://127.0.0.1:${server.address().port}${BASE}`;
}

/** Runs in the page, which is laid out and takes presses as ever, but its pixels are not worked out. */
export function skipPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}
