import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isPolicyFile } from "@games/system";
import { ContestError, describeLoadError, Fault } from "../errors";
import { filesOf, fixSource, type Source } from "../load";
import { namedBy } from "../sandbox/named-files";
import { type OwnFiles, ownFiles, type Surroundings } from "../sandbox/own-files";
import { realPath } from "../sandbox/paths";
import { Sandbox } from "../sandbox/sandbox";
import type { Entrant } from "../schedule/entrants";
import type { BotRules } from "../settings";
import { commandFor, isModule } from "./commands";

/** How to start a bot from a file, worked out once for every thread. */
export interface Launch extends Entrant {
  readonly path: string;
  /** Why it cannot start, if it cannot. */
  readonly fault?: string;
  /** A policy has none. */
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
  isKept?(name: string, path: string): boolean;
}

/** It throws if the bots must be confined and cannot be. */
export function planLaunches(
  bots: readonly Entrant[],
  settings: BotRules,
  { game, outputs = [], isKept = () => true }: Context = {},
): Launch[] {
  const { trust, wrap, loader } = settings;
  const drafts = bots.map((bot) => attempt(bot, () => draft(bot, settings)));
  const rules = filesOf(game);
  const runs = ({ command }: Launch): boolean => command.length > 0;
  const files = bots.map(({ source }) => realPath(source));
  const running = drafts.filter(runs).map(({ source }) => realPath(source));
  const around: Surroundings = {
    bots: files,
    named: new Map(running.map((file) => [file, namedBy(file, files)])),
    imported: [...rules, ...drafts.flatMap(importsBeside)],
    outputs: outputs.map(realPath),
  };
  const sandbox = !trust && !wrap && drafts.some(runs) && new Sandbox(around, loader);

  const finish = (launch: Launch): Launch => {
    const { name, command, module } = launch;
    const file = realPath(launch.source);
    const { isShared, paths } = ownFiles(file, filesOf(module), around);
    const own = { isShared, paths: paths.filter((path) => !isShared || isKept(name, path)) };
    if (!sandbox) return { ...launch, own, command: wrap ? [wrap, ...command] : command };
    // The rules are no secret, and a bot may want them in order to look ahead.
    const imports = module && filesOf(module).filter((path) => !rules.includes(path));
    return { ...launch, own, ...sandbox.confine(file, command, own, imports) };
  };
  return drafts.map((launch) => (runs(launch) ? attempt(launch, () => finish(launch)) : launch));
}

/** Each process reads a program anew, and each thread a policy. One contest must not play two versions. */
export function assertUnchanged({ path, written }: Launch): void {
  if (written === undefined || statSync(path, { throwIfNoEntry: false })?.mtimeMs === written)
    return;
  throw new ContestError(`${path} has changed since the contest began.`);
}

function draft(bot: Entrant, settings: BotRules): Launch {
  // A sandbox has the file only by its real path.
  const path = settings.trust || settings.wrap ? resolve(bot.source) : realPath(bot.source);
  const written = statSync(path).mtimeMs;
  const command = isPolicyFile(bot.source) ? [] : commandFor(path);
  return command.length > 0 && isModule(path)
    ? { ...bot, path, command, module: fixSource(path, settings) }
    : { ...bot, path, command, written };
}

function importsBeside({ path, module }: Launch): string[] {
  return filesOf(module).filter((file) => dirname(file) === dirname(path));
}

function attempt({ name, source }: Entrant, work: () => Launch): Launch {
  try {
    return work();
  } catch (error) {
    const fault = error instanceof Fault ? error.message : describeLoadError(error);
    return { name, source, path: resolve(source), command: [], fault };
  }
}
