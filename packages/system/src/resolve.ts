import { createRequire } from "node:module";
import { extname, isAbsolute, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Jiti } from "jiti";

/** One of our packages, as the registry names it or as a git install does. */
export const OURS = /^@?games\/(.+)/;
const READABLE = /^\.([cm]?[jt]sx?|json)$/;

/** The compiler and resolver for a file. Nothing loads jiti until one is needed. */
export function jitiAt(file: string, tsconfigPaths = false): Jiti {
  const { createJiti }: typeof import("jiti") = createRequire(import.meta.url)("jiti");
  return createJiti(file, { fsCache: false, interopDefault: false, tsconfigPaths });
}

/**
 * Where an import leads: the path of a file of the user's own, or the URL of what Node will load.
 *
 * @param home - A file beside which our packages are installed.
 */
export function resolveImport(
  specifier: string,
  from: string,
  home: string,
  isRequire = false,
): string {
  const name = OURS.exec(specifier)?.[1];
  const isOurs = name && (specifier.startsWith("@") || !isMapped(specifier, from));
  for (const base of isOurs ? [home, from] : []) {
    for (const candidate of [`games/${name}`, `@games/${name}`]) {
      const url = jitiAt(base).esmResolve(candidate, { try: true });
      if (url) return url;
    }
  }
  const isBare = !/^(\.|file:)/.test(specifier) && !isAbsolute(specifier);
  const path = find(specifier, from, isBare, isRequire);
  const isInstalled = isBare && path.split(sep).includes("node_modules") && !/ts$/.test(path);
  const isOwn = !isInstalled && (READABLE.test(extname(path)) || extname(path) === "");
  return isOwn ? path : pathToFileURL(path).href;
}

/** Whether tsconfig.json gives the name a meaning, as a `baseUrl` above a folder `games` does. */
function isMapped(specifier: string, from: string): boolean {
  try {
    const mapped = jitiAt(from, true).esmResolve(specifier);
    return mapped !== jitiAt(from).esmResolve(specifier, { try: true });
  } catch {
    return false;
  }
}

function find(specifier: string, from: string, isBare: boolean, isRequire: boolean): string {
  let jiti: Jiti;
  let trouble = "";
  try {
    jiti = jitiAt(from, isBare);
  } catch (error) {
    // A tsconfig.json may extend a package that is not installed. Most imports do not need it.
    trouble = ` Its tsconfig.json could not be read: ${(error as Error).message}`;
    jiti = jitiAt(from);
  }
  const found = (isRequire ? jiti.resolve : jiti.esmResolve)(specifier, { try: true });
  if (found) return fileURLToPath(found.startsWith("file:") ? found : pathToFileURL(found));
  const error = new Error(`Cannot find module '${specifier}'.${trouble}`);
  throw Object.assign(error, { code: "MODULE_NOT_FOUND" });
}
