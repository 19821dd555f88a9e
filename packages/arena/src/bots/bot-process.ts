import { closeSync } from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import type { Duplex, Readable } from "node:stream";
import { Stopwatch, systemCause } from "@games/system";
import { toShortLine } from "../errors";
import { InputPipe } from "./input-pipe";
import type { Launch } from "./launches";
import { type ProcessGroup, spawnGroup } from "./process-group";
import { type Message, MODULE_CHANNEL } from "./protocol";

/** How often a time limit is checked, in milliseconds. */
export const TICK = 10;
const LONGEST_LINE = 65_536;
/** One line is an answer, and a second is a fault. A flood of them is not kept. */
const MOST_LINES = 8;
const KEPT_OUTPUT = 4000;
/** How long a dead process's pipes may stay open, held by a child that left its group. */
const DRAIN_MS = 1000;
/** How long a bot has to leave by itself once its input has ended. */
const FAREWELL_MS = 500;

/** One running process of a bot: lines in, lines out, and what it has to say when it ends. */
export class BotProcess {
  /** The lines that have come and not been taken. Blank ones are dropped. */
  readonly lines: string[] = [];
  /** The end of its standard error. */
  output = "";
  /** What it has printed since its last line's end. */
  unfinishedLine = "";
  /** Whether it has been sent no message yet. */
  isFresh = true;
  readonly #group: ProcessGroup;
  readonly #input: InputPipe | Duplex;
  readonly #isConfined: boolean;
  #ending: { status: number | null; signal: string | null; error?: string } | null = null;
  #onChange: (() => void) | null = null;

  constructor({ path, command, env, module }: Launch, onOutput: (text: string) => void) {
    this.#isConfined = env !== undefined;
    // A module's host talks on a descriptor of its own, so that the module may print as it likes.
    const pipe = module ? null : new InputPipe();
    this.#group = spawnGroup(command, {
      cwd: dirname(path),
      // With this set, a bot that does not flush would pass on one machine and fail on the next.
      env: env ?? { ...process.env, PYTHONUNBUFFERED: undefined },
      stdio: pipe ? [pipe.farEnd, "pipe", "pipe"] : ["ignore", "pipe", "pipe", "pipe"],
    });
    if (pipe) closeSync(pipe.farEnd);
    const { leader } = this.#group;
    const stdout = leader.stdout as Readable;
    const stderr = leader.stderr as Readable;
    const channel = leader.stdio[MODULE_CHANNEL] as Duplex;
    this.#input = pipe ?? channel;
    const listen = (stream: Readable, listener: (text: string) => void): void => {
      stream.setEncoding("utf8").on("data", listener);
      stream.on("error", () => {});
    };
    listen(pipe ? stdout : channel, (text) => this.#receive(text));
    for (const stream of pipe ? [stderr] : [stdout, stderr]) {
      listen(stream, (text) => {
        this.output = (this.output + text).slice(-KEPT_OUTPUT);
        onOutput(text);
      });
    }
    this.#watchEnd();
    // A program is ready once it reads, so it gets the brace that its first message starts with.
    this.#input.write(module ? `${JSON.stringify(module)}\n` : "{");
  }

  get hasEnded(): boolean {
    return this.#ending !== null;
  }

  get hasEndedWell(): boolean {
    return this.#ending?.status === 0;
  }

  send(message: Message): void {
    this.#write(JSON.stringify(message));
  }

  /** Sends, and waits for a line or the end of the process. Resolves with the whole time. */
  async ask(message: Message, limit: number): Promise<number> {
    const line = JSON.stringify(message);
    const stopwatch = new Stopwatch(TICK);
    this.#write(line);
    const writing = stopwatch.read();
    return writing + (await this.wait(limit - writing));
  }

  /** Whether a program has read all that it was sent. */
  hasReadAll(): boolean {
    return this.#input instanceof InputPipe && this.#input.isEmpty();
  }

  /** Waits for a line, the end of the process, or `isDone`. Resolves with the time that it took. */
  wait(limit: number, isDone?: () => boolean): Promise<number> {
    const hasNews = (): boolean => this.lines.length > 0 || this.hasEnded;
    return this.#until(limit, () => hasNews() || (isDone?.() ?? false));
  }

  /** Ends its input, gives it a moment to leave by itself, and then kills it. */
  async dismiss(): Promise<void> {
    // One that has had only its brace would choke on the end of its input.
    if (!this.isFresh) {
      this.#input.end();
      await this.#until(FAREWELL_MS, () => this.hasEnded);
    }
    await this.kill();
  }

  async kill(): Promise<void> {
    this.#group.kill();
    await this.#until(2 * DRAIN_MS, () => this.hasEnded);
  }

  /** How it ended, with the line of its output that most likely says why. */
  describeEnd(): string {
    const { status, signal, error } = this.#ending ?? {};
    if (error) return `could not be run: ${error}`;
    if (/out of memory|MemoryError|bad_alloc|invalid size error/.test(this.output)) {
      return "ran out of memory";
    }
    const lines = this.output.split("\n").filter((line) => /^\S/.test(line));
    const errors = lines.filter((line) => /\w(Error|Exception)\b|: error:/.test(line));
    const cause = errors.at(-1) ?? (status === 0 ? undefined : lines.at(-1));
    const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
    const isBarred = this.#isConfined && /read-only file system/i.test(cause ?? "");
    const hint = isBarred ? " (unless it is trusted, a bot can write only in /tmp)" : "";
    return cause ? `${how}: ${toShortLine(cause)}${hint}` : how;
  }

  #write(line: string): void {
    const hasHadBrace = this.isFresh && this.#input instanceof InputPipe;
    this.#input.write(`${hasHadBrace ? line.slice(1) : line}\n`);
    this.isFresh = false;
  }

  #until(limit: number, isDone: () => boolean): Promise<number> {
    if (isDone()) return Promise.resolve(0);
    return new Promise((resolve) => {
      const stopwatch = new Stopwatch(TICK);
      const check = (): void => {
        const elapsed = stopwatch.read();
        if (!isDone() && elapsed <= limit) return;
        clearInterval(timer);
        this.#onChange = null;
        resolve(elapsed);
      };
      const timer = setInterval(check, TICK);
      this.#onChange = check;
    });
  }

  #receive(text: string): void {
    const lines = (this.unfinishedLine + text).split("\n");
    this.unfinishedLine = (lines.pop() as string).slice(0, LONGEST_LINE);
    for (const line of lines) {
      const tidy = line.trim();
      if (tidy !== "" && this.lines.length < MOST_LINES) this.lines.push(tidy);
    }
    this.#onChange?.();
  }

  #watchEnd(): void {
    const { leader, kill } = this.#group;
    let error: string | undefined;
    let drain: NodeJS.Timeout | undefined;
    leader.on("error", (cause) => {
      error = systemCause(cause) ?? cause.message;
    });
    leader.on("exit", () => {
      kill();
      drain = setTimeout(() => {
        for (const stream of leader.stdio) stream?.destroy();
      }, DRAIN_MS);
    });
    leader.on("close", (status, signal) => {
      clearTimeout(drain);
      this.#input.destroy();
      // Bubblewrap tells of a signal as a shell does.
      const told = Object.entries(constants.signals).find(([, number]) => status === 128 + number);
      this.#ending = { status, signal: (this.#isConfined && told?.[0]) || signal, error };
      this.#onChange?.();
    });
  }
}
