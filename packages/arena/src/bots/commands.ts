import { statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { HEAP_MB } from "@games/system";
import { moduleHostScript } from "../entries";
import { Fault } from "../errors";
import { findProgram, isExecutable, readHead } from "../sandbox/paths";

export function isModule(path: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(path);
}

/** The command that runs the bot at an absolute path. It throws a {@link Fault} if there is none. */
export function commandFor(path: string): string[] {
  if (statSync(path).isDirectory()) throw new Fault("it is a folder, not a file");
  if (isModule(path)) {
    return [process.execPath, `--max-old-space-size=${HEAP_MB}`, fileURLToPath(moduleHostScript())];
  }
  if (process.platform === "win32") throw new Fault("on Windows, such a bot needs WSL");
  const java = ["java", `-Xmx${HEAP_MB}m`, "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"];
  switch (extname(path).toLowerCase()) {
    case ".py":
      return [...pythonFor(path), path];
    case ".java":
      return [...java, path];
    case ".jar":
      return [...java, "-jar", path];
    default:
      if (isExecutable(path)) return [...assertInstalled(readShebang(path)), path];
      throw new Fault("it is no .py, .java, .jar, .js, .ts or .json file, and is not executable");
  }
}

function pythonFor(path: string): string[] {
  const named = isExecutable(path) ? readShebang(path) : [];
  const [program = ""] = named;
  // Many a file says `python` where only python3 is installed. A missing venv is an error.
  const isUsual = /^((\/usr(\/local)?)?\/bin\/)?(python[\d.]*)?$/.test(program);
  const [python = "python3", ...flags] =
    isUsual && !isInstalled(program) ? [] : assertInstalled(named);
  return [python, ...(/^python/.test(basename(python)) ? ["-X", "utf8"] : []), ...flags];
}

/** What follows `#!`. We read it ourselves, as the kernel takes a CR for part of the name. */
function readShebang(path: string): string[] {
  const text = readHead(path);
  const [, program, argument] = /^#![ \t]*(\S+)[ \t]*(.*?)[ \t]*(?:[\r\n]|$)/.exec(text) ?? [];
  if (program === undefined) return [];
  const words = /^(?:-S *)?(\w[^\s=]*(?:[ \t][^"'\\$]*)?)$/.exec(argument ?? "")?.[1];
  const [first = "", ...rest] =
    basename(program) === "env" && words
      ? words.split(/\s+/)
      : [resolve(dirname(path), program), ...(argument ? [argument] : [])];
  return [first.includes("/") ? resolve(dirname(path), first) : first, ...rest];
}

function isInstalled(program: string): boolean {
  return program.includes("/") ? isExecutable(program) : findProgram(program) !== undefined;
}

function assertInstalled(command: string[]): string[] {
  const [program] = command;
  if (program === undefined || isInstalled(program)) return command;
  throw new Fault(`its first line names ${program}, which is not installed`);
}
