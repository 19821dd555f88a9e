// Runs the command as a user would, each test in a folder of its own.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base } from "vitest";
import { NODE_FLAGS } from "../../../../tests/runner/node-flags";
import { Terminal } from "./terminal.fixture";

/** These commands find their workers beside the built program, so they run as that. */
const OWN_PROCESS = ["uci", "serve", "tables"];
const split = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

class Folder {
  path = mkdtempSync(join(tmpdir(), "games-console-"));
  #stops = [];
  #command;
  #inProcess;

  constructor(command, inProcess) {
    this.#command = command;
    this.#inProcess = inProcess;
  }

  at(name) {
    return join(this.path, name);
  }

  /** Text and bytes are written as they are, and anything else as JSON. */
  write(name, content) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(this.at(name), isRaw ? content : JSON.stringify(content));
    return name;
  }

  text(name) {
    return readFileSync(this.at(name), "utf8");
  }

  read(name) {
    return JSON.parse(this.text(name));
  }

  /** Starts the command on pipes, with its input still open. */
  start(args, env = {}, command = this.#command) {
    const child = spawn(
      process.execPath,
      [...NODE_FLAGS, command, ...split(args)],
      this.#settings(env),
    );
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    // The command may well end before it has read everything.
    child.stdin.on("error", () => {});
    const ended = new Promise((resolve) => {
      child.on("close", (status) => resolve({ status, ...output }));
    });
    const printed = (text) =>
      new Promise((resolve, reject) => {
        const check = () => output.stdout.includes(text) && resolve();
        child.stdout.on("data", check);
        ended.then(() => reject(new Error(`No "${text}" in:\n${output.stdout}${output.stderr}`)));
        check();
      });
    this.#stops.push(() => child.kill("SIGKILL") && ended);
    return { child, ended, printed };
  }

  /** Runs the command to its end. `input` is a list of lines, or raw text or bytes. */
  run(args, input = [], env = {}) {
    const words = split(args);
    const bytes = Array.isArray(input) ? input.map((line) => `${line}\n`).join("") : input;
    const needsOwn = OWN_PROCESS.includes(words[0]) && !words.includes("--help");
    if (!needsOwn) return this.#inProcess(words, bytes, this.#settings(env));
    const { child, ended } = this.start(words, env);
    child.stdin.end(bytes);
    return ended;
  }

  /** Runs the built command where no file can grow past `bytes`, as on a full disk. */
  runWithRoomFor(bytes, args, input = []) {
    const script = `ulimit -f ${bytes / 512}; exec "$@"`;
    const words = ["-c", script, "sh", process.execPath, this.#command, ...split(args)];
    return spawnSync("sh", words, {
      ...this.#settings(),
      input: input.join("\n"),
      encoding: "utf8",
    });
  }

  /** Like `run` with `--json`, and with what it printed parsed. */
  async json(args, input) {
    const result = await this.run([...split(args), "--json"], input);
    if (result.stdout === "") throw new Error(`No JSON, but: ${result.stderr}`);
    return { ...result, ...JSON.parse(result.stdout) };
  }

  /** Starts the command at a pseudo-terminal. */
  open(args, { env, ...setup } = {}) {
    const words = [process.execPath, ...NODE_FLAGS, this.#command, ...split(args)];
    const terminal = new Terminal(words, { ...this.#settings(env), ...setup });
    this.#stops.push(() => terminal.close());
    return terminal;
  }

  async remove() {
    await Promise.all(this.#stops.map((stop) => stop()));
    rmSync(this.path, { recursive: true, force: true, maxRetries: 5 });
  }

  /** `CI` and `FORCE_COLOR` tempt libraries to colour a pipe. */
  #settings(env) {
    const usual = { PATH: process.env.PATH, TERM: "xterm-256color", CI: "1", FORCE_COLOR: "1" };
    return { cwd: this.path, env: { ...usual, GAMES_HOME: this.path, ...env } };
  }
}

/** Vitest's `test`, with a `games` that runs this built command. High scores go to its folder too. */
export function testOf(command, inProcess) {
  return base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from this pattern.
    games: async ({}, use) => {
      const folder = new Folder(fileURLToPath(command), inProcess);
      await use(folder);
      await folder.remove();
    },
  });
}

/** A record of format 1. The options may be partial. */
export function recordOf(game, options, steps = []) {
  return { format: 1, game, version: 1, seed: "1", options, steps };
}
