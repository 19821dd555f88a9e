import { statSync } from "node:fs";
import nodeModule, { createRequire, isBuiltin } from "node:module";
import { dirname, isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { FileError } from "./file-error";
import { type FixedFile, type FixedModule, fixFile } from "./fix-module";
import { jitiAt, OURS, resolveImport } from "./resolve";

const LONGEST_REASON = 300;
/** What jiti's output expects to have. */
const PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve";

/** Those that have run in this thread. */
const usersFiles = new Set<string>();

type Exports = Record<string, unknown>;

interface Instance {
  readonly module: { exports: unknown };
  /** Settles when the file has run, if it may wait for something. */
  ran?: Promise<void>;
}

/**
 * Runs a module as it was when it was fixed, afresh each time, and gives its exports.
 *
 * @throws A {@link FileError} that names the cause, with the author's file and line.
 */
export async function importModule(fixed: FixedModule): Promise<Exports> {
  try {
    return await new Run(fixed).start();
  } catch (error) {
    throw new FileError(`Cannot load ${fixed.name}: ${describe(error)}`);
  }
}

/** The innermost place in a user's files that an error came through, as " (file:line)", or else "". */
export function whereThrown(error: unknown): string {
  const frames = String(Object(error).stack).matchAll(/^\s+at (?:.*? \(|async )?(.+):(\d+):\d+/gm);
  const place = [...frames].find(([, file = ""]) => usersFiles.has(file));
  return place ? ` (${place[1]}:${place[2]})` : "";
}

/** The default export. Compiled CommonJS wraps it twice. */
export function mainExport(exports: Exports): unknown {
  return Object(exports.default).default ?? exports.default;
}

/** The default export, or else the only export that is a definition, as in our games' packages. */
export function gameIn(exports: Exports): unknown {
  const main = mainExport(exports);
  if (Object(main).rules || Object(main).create) return main;
  const games = Object.values(exports).filter((value) => Object(value).rules?.create);
  return games.length === 1 ? games[0] : (main ?? exports);
}

/** Node's loaders read from the disk, so the fixed files are linked here. */
class Run {
  readonly #fixed: FixedModule;
  readonly #files: Map<string, FixedFile>;
  readonly #instances = new Map<string, Instance>();
  readonly #ours = new Map<string, unknown>();

  constructor(fixed: FixedModule) {
    this.#fixed = fixed;
    this.#files = new Map(Object.entries(fixed.files));
  }

  async start(): Promise<Exports> {
    // Ahead of time, so that a `require` gets the copy that the host uses too.
    for (const { links } of this.#files.values()) {
      for (const [specifier, url] of Object.entries(links)) {
        if (!OURS.test(specifier) || isAbsolute(url)) continue;
        // Only the CommonJS build has a default export, and there it holds the names.
        const exports = await import(url);
        this.#ours.set(url, exports.default ?? exports);
      }
    }
    return this.#import(this.#fixed.entry, []);
  }

  async #import(target: string, importers: readonly string[]): Promise<Exports> {
    if (!isAbsolute(target) && target !== "node:module") {
      const exports = await import(target);
      // Node cannot tell all the names that CommonJS exports.
      return exports.default ? { ...exports.default, ...exports } : exports;
    }
    // In a cycle, a file gets what its importer has exported so far.
    if (isAbsolute(target) && !importers.includes(target)) await this.#run(target, importers).ran;
    return this.#importNow(target);
  }

  #importNow(target: string): Exports {
    const exports = Object(this.#require(target));
    const isCompiled = this.#files.get(target)?.kind === "compiled" && exports.__esModule;
    if (isCompiled || exports[Symbol.toStringTag] === "Module") return exports;
    return { ...exports, default: this.#require(target) };
  }

  #require(target: string): unknown {
    if (isAbsolute(target)) return this.#run(target).module.exports;
    if (target === "node:module") {
      const fixedRequire = (from: string | URL): unknown => this.#requireFrom(toPath(String(from)));
      return { ...nodeModule, createRequire: fixedRequire };
    }
    return this.#ours.get(target) ?? createRequire(import.meta.url)(toPath(target));
  }

  #requireFrom(path: string): unknown {
    const require = (specifier: string): unknown =>
      this.#require(this.#follow(specifier, path, true));
    return Object.assign(require, createRequire(path), { main: undefined });
  }

  #follow(specifier: string, from: string, isRequire = false): string {
    if (isBuiltin(specifier)) return specifier.replace(/^(node:)?/, "node:");
    if (specifier.startsWith("data:")) return specifier;
    const { home, fixedAt } = this.#fixed;
    const links = this.#files.get(from)?.links ?? {};
    const target = Object.hasOwn(links, specifier)
      ? (links[specifier] as string)
      : resolveImport(specifier, from, home, isRequire);
    if (isAbsolute(target) && !this.#files.has(target)) {
      // Its name was worked out as the code ran, so it could not be read with the others.
      const file = fixFile(target, home);
      if (Math.floor(statSync(target).ctimeMs) > fixedAt) {
        throw new Error(`${target} has changed since the start. Start again to use it.`);
      }
      this.#files.set(target, file);
    }
    return target;
  }

  /** Runs a file once. Without `importers` it was required, and so it cannot wait. */
  #run(path: string, importers?: readonly string[]): Instance {
    const known = this.#instances.get(path);
    if (known) return known;
    const { kind, code } = this.#files.get(path) as FixedFile;
    const instance: Instance = { module: { exports: kind === "json" ? parse(path, code) : {} } };
    if (code.startsWith("exports.__JITI_ERROR__")) {
      const { message, line } = JSON.parse(code.slice(code.indexOf("{")));
      throw placed(message, `${path}:${line}`);
    }
    this.#instances.set(path, instance);
    usersFiles.add(path);
    if (kind === "json") return instance;

    const canWait = importers !== undefined && kind === "compiled";
    const body = canWait ? code : code.replaceAll("await jitiImport(", "jitiImport.now(");
    const jitiImport = Object.assign(
      (specifier: unknown) =>
        this.#import(this.#follow(String(specifier), path), [...(importers ?? []), path]),
      { now: (specifier: string) => this.#importNow(this.#follow(specifier, path)) },
    );
    const { module } = instance;
    const require = this.#requireFrom(path);
    const locate = (specifier: string): string => jitiAt(path).esmResolve(specifier);
    const values = [module.exports, require, module, path, dirname(path), jitiImport, locate];
    try {
      const text = `(${canWait ? "async " : ""}function (${PARAMETERS}) {${body}\n})`;
      const ran = runInThisContext(text, { filename: path }).apply(module.exports, values);
      if (canWait) instance.ran = ran;
    } catch (error) {
      this.#instances.delete(path);
      throw error;
    }
    return instance;
  }
}

/** The message in one line, and the innermost place in the user's files. */
function describe(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const reason = message.replace(/\s+/g, " ").trim().slice(0, LONGEST_REASON);
  return Object(error).isPlaced ? reason : reason + whereThrown(error);
}

function toPath(target: string): string {
  return target.startsWith("file:") ? fileURLToPath(target) : target;
}

function parse(path: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw placed((error as Error).message, path);
  }
}

function placed(message: string, place: string): Error {
  return Object.assign(new SyntaxError(`${message.trim()} (${place})`), { isPlaced: true });
}
