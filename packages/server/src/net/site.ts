import { readdirSync, readFileSync, statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { hash } from "../codes";
import { messageOf } from "../errors";

/** By this tag a page knows that it has a server. */
const MARK = '<meta name="games-server" content="1">';

interface SiteFile {
  readonly type: string;
  readonly bytes: Buffer;
  readonly tag: string;
  gzipped?: Buffer;
}

/** A folder of static files. It is read once, so no request reaches the file system. */
export class Site {
  readonly #files = new Map<string, SiteFile>();

  constructor(given: string | URL) {
    const folder = given instanceof URL ? fileURLToPath(given) : given;
    try {
      for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
        const [file, path] = [join(folder, name), `/${name.replaceAll(sep, "/")}`];
        if (!path.includes("/.") && statSync(file).isFile()) this.#add(path, readFileSync(file));
      }
    } catch (error) {
      throw new Error(`Cannot read the site in ${folder}: ${messageOf(error)}.`);
    }
  }

  /** Returns whether the path is one of its files. */
  serve(path: string, { headers }: IncomingMessage, response: ServerResponse): boolean {
    const file = this.#files.get(path.replace(/\/$/, "/index.html"));
    if (!file) return false;
    const isGzipped =
      /text|javascript|json|svg/.test(file.type) &&
      /\bgzip\b/.test(`${headers["accept-encoding"]}`);
    if (isGzipped) file.gzipped ??= gzipSync(file.bytes);
    const body = (isGzipped && file.gzipped) || file.bytes;
    const isKnown = headers["if-none-match"] === file.tag;
    response.writeHead(isKnown ? 304 : 200, {
      "Content-Type": file.type,
      "Content-Length": body.length,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      ETag: file.tag,
      Vary: "Accept-Encoding",
      ...(isGzipped && { "Content-Encoding": "gzip" }),
    });
    response.end(isKnown ? undefined : body);
    return true;
  }

  #add(path: string, content: Buffer): void {
    const type = lookup(path) ?? "application/octet-stream";
    const isPage = type === "text/html";
    const bytes = isPage ? Buffer.from(`${content}`.replace(/<\/head>/i, `${MARK}$&`)) : content;
    this.#files.set(encodeURI(path), {
      type: type.startsWith("text/") ? `${type}; charset=utf-8` : type,
      bytes,
      tag: `W/"${hash(bytes.toString("latin1"))}"`,
    });
  }
}
