import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isPolicyFile } from "@games/system";
import { moduleHostScript } from "../entries";
import { ContestError, describeLoadError, Fault } from "../errors";
import { filesOf, fixSource, type LoaderSettings, type Source } from "../load";
import { type OwnFiles, ownFiles, type Surroundings } from "../sandbox/own-files";
import { realPath } from "../sandbox/paths";
import { Sandbox } from "../sandbox/sandbox";
import { commandFor, isModule } from "./commands";

export interface LaunchSettings extends LoaderSettings {
  /** An absolute path. */
  readonly wrap: string | undefined;
  readonly trust: boolean;
}

/** How to start a bot from a file, worked out once for every thread. */
export interface Launch {
  readonly path: string;
  /** Why it cannot start, if it cannot. */
  readonly fault?: string;
  readonly command: readonly string[];
  /** If it is confined, its whole environment. */
  readonly env?: NodeJS.ProcessEnv;
  /** What a module's host is to load. */
  readonly module?: Source;
  readonly own?: OwnFiles;
  /** When a file that each process reads for itself was last written. */
  readonly written?: number;
}

/** The rest of a contest. */
interface Context {
  readonly game?: Source;
  readonly outputs?: readonly string[];
  /** Which of the paths in a shared folder the bot may have. By default, all that are its own. */
  isKept?(source: string, path: string): boolean;
}

/** By the bots' paths, as they were given. It throws if they must be confined and cannot be. */
export function planLaunches(
  sources: readonly string[],
  settings: LaunchSettings,
  { game, outputs = [], isKept = () => true }: Context = {},
): Record<string, Launch> {
  const drafts = sources.map((source) => attempt(resolve(source), () => draft(source, settings)));
  const rules = game ? filesOf(game) : [];
  const around: Surroundings = {
    bots: sources.map(realPath),
    imported: [...rules, ...drafts.flatMap(importsBeside)],
    outputs: outputs.map(realPath),
  };
  const runs = ({ command }: Launch): boolean => command.length > 0;
  const confines = !settings.trust && !settings.wrap && drafts.some(runs);
  const sandbox = confines ? new Sandbox(around) : undefined;

  const finish = (launch: Launch, source: string): Launch => {
    const file = realPath(source);
    const imports = launch.module ? filesOf(launch.module) : [];
    const { isShared, paths } = ownFiles(file, imports, around);
    const own = { isShared, paths: paths.filter((path) => !isShared || isKept(source, path)) };
    if (!sandbox) {
      return { ...launch, own, command: [settings.wrap ?? [], launch.command].flat() };
    }
    const scripts = [moduleHostScript(), settings.loader ?? []].flat();
    const module = launch.module && {
      scripts: scripts.map((url) => realPath(fileURLToPath(url))),
      // The rules are no secret, and a bot may want them in order to look ahead.
      imports: imports.filter((path) => !rules.includes(path)),
    };
    return { ...launch, own, ...sandbox.confine({ file, command: launch.command, own, module }) };
  };
  return Object.fromEntries(
    drafts.map((launch, at) => {
      const source = sources[at] as string;
      return [source, runs(launch) ? attempt(launch.path, () => finish(launch, source)) : launch];
    }),
  );
}

/** Each process reads a program anew, and each thread a policy. One contest must not play two versions. */
export function assertUnchanged({ path, written }: Launch): void {
  if (written === undefined || statSync(path, { throwIfNoEntry: false })?.mtimeMs === written)
    return;
  throw new ContestError(`${path} has changed since the contest began.`);
}

function draft(source: string, settings: LaunchSettings): Launch {
  // A sandbox has the file only by its real path.
  const path = settings.trust || settings.wrap ? resolve(source) : realPath(source);
  const written = statSync(path).mtimeMs;
  if (isPolicyFile(source)) return { path, command: [], written };
  const command = commandFor(path);
  return isModule(path)
    ? { path, command, module: fixSource(path, settings) }
    : { path, command, written };
}

function importsBeside({ path, module }: Launch): string[] {
  return (module ? filesOf(module) : []).filter((file) => dirname(file) === dirname(path));
}

function attempt(path: string, work: () => Launch): Launch {
  try {
    return work();
  } catch (error) {
    const fault = error instanceof Fault ? error.message : describeLoadError(error);
    return { path, command: [], fault };
  }
}
