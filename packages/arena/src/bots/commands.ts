import { accessSync, constants, statSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { moduleHostScript } from "../entries";
import { Fault, systemCause } from "../errors";

/** A bot that hoards memory ends itself, and not the machine. */
export const HEAP_MB = 2048;

export function isModule(path: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(path);
}

export function isPolicy(path: string): boolean {
  return /\.json$/i.test(path);
}

/** The command that runs the bot at an absolute path. It throws a {@link Fault} if there is none. */
export function commandFor(path: string, loader: string | undefined): string[] {
  assertFile(path);
  if (isModule(path)) {
    const host = [`--max-old-space-size=${HEAP_MB}`, fileURLToPath(moduleHostScript())];
    return [process.execPath, ...host, path, ...(loader === undefined ? [] : [loader])];
  }
  if (process.platform === "win32") throw new Fault("on Windows, such a bot needs WSL");
  const java = ["java", `-Xmx${HEAP_MB}m`, "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"];
  switch (extname(path).toLowerCase()) {
    case ".py":
      return ["python3", "-X", "utf8", path];
    case ".java":
      return [...java, path];
    case ".jar":
      return [...java, "-jar", path];
    default:
      assertExecutable(path);
      return [path];
  }
}

function assertFile(path: string): void {
  try {
    if (statSync(path).isDirectory()) throw new Fault("it is a folder, not a file");
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(systemCause(error) ?? String(error));
  }
}

function assertExecutable(path: string): void {
  try {
    accessSync(path, constants.X_OK);
  } catch {
    throw new Fault("it is no .py, .java, .jar, .js, .ts or .json file, and is not executable");
  }
}
