import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { extname, isAbsolute, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { FileError, systemCause } from "./file-error";
import { jitiAt, resolveImport } from "./resolve";

/** An import or a `require` of a literal, once compiled. One in a comment does no harm. */
const IMPORTS = /\b(jitiImport|_?require\d*)\(\s*(["'`])((?:(?!\$\{).)+?)\2\s*\)/g;

/** A module as it was at one moment. It is plain JSON, so threads and processes can be given it. */
export interface FixedModule {
  /** What messages call it. */
  readonly name: string;
  /** The path of its first file, or the URL of an installed package. */
  readonly entry: string;
  /** The user's own files, by their real paths. Installed packages are left to Node. */
  readonly files: Readonly<Record<string, FixedFile>>;
  readonly home: string;
  readonly fixedAt: number;
}

export interface FixedFile {
  readonly kind: "json" | "commonjs" | "compiled";
  /** It keeps the lines of the source. */
  readonly code: string;
  /** Where each import leads: the path of another of the files, or a URL. */
  readonly links: Record<string, string>;
}

/**
 * Reads and compiles a module, with every file of the user's that it imports. It runs none of them.
 *
 * @param given - A path, a `file:` URL, or the name of a package.
 * @param home - A file beside which our packages are installed, for a module that imports them.
 * @throws A {@link FileError} if there is no such module. Faults in its code show on import.
 */
export function fixModule(given: string, home: string = import.meta.url): FixedModule {
  const name = given.startsWith("file:") ? fileURLToPath(given) : given;
  const fixedAt = Date.now();
  const files: Record<string, FixedFile> = {};
  const add = (path: string): void => {
    if (!isAbsolute(path) || files[path]) return;
    files[path] = fixFile(path, home);
    Object.values(files[path].links).forEach(add);
  };
  try {
    const entry = locate(name, home);
    add(entry);
    return { name, entry, files, home, fixedAt };
  } catch (error) {
    const { path, message } = error as NodeJS.ErrnoException;
    const cause = systemCause(error);
    const where = path && resolve(path) !== resolve(name) ? ` (${path})` : "";
    throw new FileError(`Cannot load ${name}: ${cause ? `${cause}${where}.` : message}`);
  }
}

function locate(name: string, home: string): string {
  if (/^(data|node):/.test(name)) return name;
  const stats = existsSync(name) ? statSync(name) : undefined;
  if (stats?.isFile()) return realpathSync(name);
  try {
    return resolveImport(stats ? resolve(name) : name, resolve("index.js"), home);
  } catch {
    throw new Error(stats ? "it is a folder, not a module." : "there is no such file or package.");
  }
}

export function fixFile(path: string, home: string): FixedFile {
  const source = new TextDecoder().decode(readFileSync(path));
  if (extname(path) === ".json") return { kind: "json", code: source, links: {} };
  const isCommonJs = /\.c?js$/.test(path) && isScript(source);
  const ts = /\.[cm]?tsx?$/.test(path);
  const code =
    isCommonJs && !/\bimport\s*\(/.test(source)
      ? source.replace(/^#!/, "//")
      : jitiAt(path).transform({ source, filename: path, ts, async: true });
  const links: Record<string, string> = {};
  for (const [, call, , specifier = ""] of code.matchAll(IMPORTS)) {
    if (isBuiltin(specifier)) continue;
    try {
      links[specifier] ??= resolveImport(specifier, path, home, call !== "jitiImport");
    } catch {
      // It may be optional, or never reached. If it is reached, it fails there, with its line.
    }
  }
  return { kind: isCommonJs ? "commonjs" : "compiled", code, links };
}

function isScript(source: string): boolean {
  try {
    compileFunction(source, ["exports", "require", "module", "__filename", "__dirname"]);
    return true;
  } catch {
    return false;
  }
}
