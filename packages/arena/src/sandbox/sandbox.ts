import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { moduleHostScript } from "../entries";
import { Fault, needsTrust, toShortLine } from "../errors";
import { Mounts } from "./mounts";
import { isCommonGround, type OwnFiles, ownFiles, type Surroundings } from "./own-files";
import { contains, findProgram, realPath } from "./paths";
import {
  filesOfProgram,
  type Interpreter,
  locate,
  showBuild,
  showPackages,
  showSystem,
} from "./runtimes";

const SCRATCH = ["--size", "100000000", "--tmpfs"];
const ISOLATION = [
  ...["--unshare-all", "--cap-drop", "ALL", "--die-with-parent"],
  ...["--proc", "/proc", "--dev", "/dev", ...SCRATCH, "/dev/shm", ...SCRATCH, "/tmp"],
];
/** Or a bot could fill the memory with files, and as root change the kernel's settings. */
const SEALS = ["/proc", "/dev", "/"].flatMap((path) => ["--remount-ro", path]);

/** Confines bots with bubblewrap: no network, no other process, and no file that is not theirs. */
export class Sandbox {
  readonly #bwrap = findBubblewrap();
  readonly #around: Surroundings;
  /** What runs a module. */
  readonly #scripts: readonly (string | URL)[];
  readonly #interpreters = new Map<string, Interpreter | undefined>();

  /** @throws A `bad-options` `GameError` with the path `trust` if this machine cannot confine. */
  constructor(around: Surroundings, loader: string | undefined) {
    this.#around = around;
    this.#scripts = [moduleHostScript(), loader ?? []].flat();
  }

  /**
   * A bot's command in the sandbox, and all of its environment. It throws a {@link Fault}.
   *
   * @param imports - For a module, the files that it is given. Like its own, they are real paths.
   */
  confine(
    file: string,
    command: readonly string[],
    own: OwnFiles,
    imports?: readonly string[],
  ): { command: string[]; env: NodeJS.ProcessEnv } {
    const folder = dirname(file);
    const mounts = new Mounts();
    showSystem(mounts);
    for (const path of own.isShared ? own.paths : [folder]) mounts.show(path);
    const [given = file, ...rest] = command;
    const { program, packages } =
      given === file ? { program: file } : this.#showInterpreter(mounts, given, file);
    if (imports || basename(program) === "node") showPackages(mounts, folder, false);
    for (const url of imports ? this.#scripts : []) {
      const script = realPath(fileURLToPath(url));
      const home = dirname(script);
      if (basename(home) === "dist") showBuild(mounts, dirname(home));
      else for (const path of ownFiles(script, [], this.#around).paths) mounts.show(path);
      showPackages(mounts, home, true);
    }
    for (const path of this.#secretsFrom(file)) mounts.hide(path);
    const stolen = imports?.find((path) => !mounts.shows(path));
    if (stolen)
      throw new Fault(
        `it imports ${stolen}, and only a trusted bot may use files that are not its own`,
      );
    return {
      command: [this.#bwrap, ...flagsFor(mounts), "--chdir", folder, "--", program, ...rest],
      // Bubblewrap gets no more itself, since a bot can read the environment of its process 1.
      env: {
        PATH: `${dirname(program)}:/usr/local/bin:/usr/bin:/bin`,
        HOME: "/tmp",
        LANG: "C.UTF-8",
        ...(packages && { PYTHONUSERBASE: dirname(dirname(dirname(packages))) }),
      },
    };
  }

  #showInterpreter(mounts: Mounts, given: string, file: string): Interpreter {
    if (!this.#interpreters.has(given)) this.#interpreters.set(given, locate(given));
    const interpreter = this.#interpreters.get(given);
    if (!interpreter) throw new Fault(`it needs ${given}, which is not installed`);
    const { programs, libraries } = filesOfProgram(interpreter.program);
    // A bot chooses its interpreter, and must not get at another's files that way.
    const isChosen = given.includes("/") && given !== process.execPath;
    const secrets = this.#secretsFrom(file).filter(
      (secret) =>
        !isCommonGround(secret) && ![file, realPath(".")].some((path) => contains(secret, path)),
    );
    const isSecret = (path: string): boolean =>
      !mounts.shows(path) && secrets.some((secret) => contains(secret, path));
    if (isChosen && [...programs.map(realPath), ...libraries].some(isSecret)) {
      throw new Fault(`its interpreter ${given} is among another's files`);
    }
    for (const path of [...programs, interpreter.packages ?? []].flat()) mounts.follow(path);
    for (const path of libraries) mounts.show(path);
    return interpreter;
  }

  /** What stays hidden even if it lies in a folder that is shown, such as /usr. */
  #secretsFrom(file: string): string[] {
    const { bots, outputs } = this.#around;
    const others = bots.filter((bot) => bot !== file && existsSync(bot));
    return [...others, ...others.map(dirname), ...outputs, realPath("."), realPath(homedir())];
  }
}

function flagsFor(mounts: Mounts): string[] {
  return [...ISOLATION, ...mounts.toArguments(), ...SEALS];
}

function findBubblewrap(): string {
  const bwrap = process.platform === "linux" ? findProgram("bwrap") : undefined;
  let cause = process.platform === "linux" ? "bubblewrap is not installed" : "that needs Linux";
  if (bwrap) {
    const mounts = new Mounts();
    showSystem(mounts);
    const trial = [...flagsFor(mounts), "/bin/sh", "-c", ":"];
    const { status, stderr } = spawnSync(bwrap, trial, { encoding: "utf8" });
    if (status === 0) return bwrap;
    cause = `bubblewrap failed (${toShortLine(stderr ?? "")})`;
  }
  throw needsTrust("trust", `Bots cannot be confined here: ${cause}.`);
}
