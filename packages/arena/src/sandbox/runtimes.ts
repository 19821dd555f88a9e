// What a confined bot needs of the machine: the system, its interpreter, and installed packages.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Mounts } from "./mounts";
import { ancestors, contains, findProgram, isExecutable, realPath } from "./paths";

const SYSTEM = [
  ...["/usr", "/usr/bin", "/usr/local/bin", "/bin", "/sbin", "/lib", "/lib32", "/lib64"],
  ...["/etc/alternatives", "/etc/ld.so.cache", "/nix/store"],
];

/** How to ask an interpreter where it is. On the `PATH` there may be only a version manager's shim. */
const QUESTIONS: Readonly<Record<string, readonly string[]>> = {
  python: [
    "-I",
    "-c",
    "import site, sys; print('program =', sys.executable); print('packages =', site.getusersitepackages())",
  ],
  java: ["-XshowSettings:properties", "-version"],
  node: ["-p", "'program = ' + process.execPath"],
};

export interface Interpreter {
  readonly program: string;
  /** Where `pip install --user` puts packages. */
  readonly packages?: string;
}

export function showSystem(mounts: Mounts): void {
  const java = readdirSync("/etc").filter((name) => name.startsWith("java"));
  for (const path of [...SYSTEM, ...java.map((name) => `/etc/${name}`)]) mounts.follow(path);
  // Containers keep their project here.
  if (existsSync("/usr/src")) mounts.hide(realPath("/usr/src"));
}

/** Finds a program by its name or its path. Only one that is on the user's `PATH` is ever run. */
export function locate(given: string): Interpreter | undefined {
  if (given === process.execPath) return { program: given };
  const name = basename(given);
  const found = findProgram(name);
  const program = given.includes(sep) ? given : found;
  const kind = name.replace(/[\d.]+$/, "");
  if (!program) return undefined;
  if (program !== found || !Object.hasOwn(QUESTIONS, kind)) return { program };
  const { stdout, stderr } = spawnSync(program, QUESTIONS[kind], { encoding: "utf8" });
  const told = (key: string): string | undefined =>
    new RegExp(`^ *${key} = (.+)$`, "m").exec(`${stdout}\n${stderr}`)?.[1];
  const home = told("java.home");
  const real = home ? join(home, "bin/java") : told("program");
  return { program: real ?? program, packages: told("packages") };
}

/**
 * The program, and the libraries installed with it. A bot may name any program, so this is never
 * the whole of the folder above `bin`, which could be the home folder.
 */
export function filesOfProgram(program: string): { programs: string[]; libraries: string[] } {
  const prefixOf = (path: string): string => dirname(realPath(dirname(path)));
  const programs = [program];
  const venv = join(prefixOf(program), "pyvenv.cfg");
  const isVenv = lstatSync(venv, { throwIfNoEntry: false })?.isFile();
  // A venv's Python may be a copy, and not a link to the one that has the standard library.
  const home = isVenv && /^home *= *(.+?)\s*$/m.exec(readFileSync(venv, "utf8"))?.[1];
  if (home && isExecutable(join(home, "python3"))) programs.push(join(home, "python3"));
  const installed = programs.map(realPath).filter((path) => basename(dirname(path)) === "bin");
  const names = ["lib", "lib64", "pyvenv.cfg", ...(basename(program) === "java" ? ["conf"] : [])];
  const prefixes = [...installed, ...(isVenv ? [program] : [])].map(prefixOf);
  return { programs, libraries: prefixes.flatMap((at) => names.map((name) => join(at, name))) };
}

/**
 * Shows the packages that code in a folder can import. Links out of a `node_modules`, as in a
 * workspace, are followed only where they are the organiser's own.
 */
export function showPackages(
  mounts: Mounts,
  folder: string,
  isOurs: boolean,
  seen = new Set<string>(),
): void {
  const here = realPath(".");
  for (const above of ancestors(folder)) {
    const modules = join(above, "node_modules");
    if (seen.has(modules) || !existsSync(modules)) continue;
    seen.add(modules);
    if (!isOurs && !contains(above, here)) {
      mounts.show(modules);
      continue;
    }
    mounts.follow(modules);
    for (const linked of packagesIn(modules)) {
      if (linked.split(sep).includes("node_modules")) continue;
      if (existsSync(join(linked, "dist"))) showBuild(mounts, linked);
      else if (!contains(linked, here)) mounts.show(linked);
      showPackages(mounts, linked, true, seen);
    }
  }
}

export function showBuild(mounts: Mounts, folder: string): void {
  for (const name of ["dist", "package.json"]) mounts.show(join(folder, name));
}

function packagesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    if (name.startsWith("@")) return packagesIn(path);
    return existsSync(join(path, "package.json")) ? [realPath(path)] : [];
  });
}
