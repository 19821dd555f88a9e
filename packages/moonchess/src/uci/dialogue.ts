import type { Tables } from "../tables/types";

/** How {@link runUci} reaches its interface. */
export interface UciConnection {
  /**
   * The next line, or `null` at the end of the input. During a search `wait` is `false`, and
   * `undefined` then says that no line has come.
   */
  read(wait: boolean): string | null | undefined;
  /** Sends a line, which has no line break. */
  write(line: string): void;
  /** What to give after the engine's name. */
  readonly version?: string;
  /** Opens the tables in a folder, or throws. With it, the engine has the option `Tables`. */
  openTables?(folder: string): Tables;
}

const NAMES = [
  "uci",
  "debug",
  "isready",
  "setoption",
  "register",
  "ucinewgame",
  "position",
  "go",
  "stop",
  "ponderhit",
  "quit",
] as const;

export type CommandName = (typeof NAMES)[number];

/** A line of input. As the protocol asks, unknown words before a command are skipped. */
export interface Command {
  readonly name: CommandName | undefined;
  readonly skipped: readonly string[];
  /** Those after the name. */
  readonly words: readonly string[];
  readonly line: string;
}

/** The talk with the interface. Commands wait their turn, but a search can look ahead among them. */
export class Dialogue {
  hasEnded = false;
  readonly #connection: UciConnection;
  #commands: Command[] = [];
  /** The index of the next to take: `shift` would be slow on a long script. */
  #next = 0;
  /** How many of each command are waiting. */
  readonly #counts = new Map<Command["name"], number>();

  constructor(connection: UciConnection) {
    this.#connection = connection;
  }

  /** Waits for the next command. Gives `undefined` at the end of the input. */
  take(): Command | undefined {
    if (this.#next === this.#commands.length) {
      this.#commands = [];
      this.#next = 0;
      this.#read(true);
    }
    const command = this.#commands[this.#next++];
    if (command) this.#count(command.name, -1);
    return command;
  }

  /**
   * Reads all the lines that have come, and with `wait` it waits for one. It answers `isready` at
   * once, but after a `stop` that has to wait for the `bestmove`.
   */
  listen(wait: boolean): void {
    let hasMore = this.#read(wait);
    while (hasMore) hasMore = this.#read(false);
    if (this.has("stop") || !this.has("isready")) return;
    this.#commands = this.#commands.slice(this.#next).filter(({ name }) => name !== "isready");
    this.#next = 0;
    for (; this.has("isready"); this.#count("isready", -1)) this.write("readyok");
  }

  write(line: string): void {
    this.#connection.write(line);
  }

  has(name: CommandName): boolean {
    return (this.#counts.get(name) ?? 0) > 0;
  }

  /** Says whether a line came. */
  #read(wait: boolean): boolean {
    const line = this.hasEnded ? null : this.#connection.read(wait);
    if (line === null || (line === undefined && wait)) this.hasEnded = true;
    if (typeof line !== "string") return false;
    const command = parseCommand(line);
    this.#commands.push(command);
    this.#count(command.name, 1);
    if (command.name === "quit") this.hasEnded = true;
    return true;
  }

  #count(name: Command["name"], change: number): void {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + change);
  }
}

function parseCommand(line: string): Command {
  const words = line.match(/\S+/g) ?? [];
  const index = words.findIndex((word) => NAMES.includes(word.toLowerCase() as CommandName));
  if (index < 0) return { name: undefined, skipped: words, words: [], line };
  const name = words[index]?.toLowerCase() as CommandName;
  return { name, skipped: words.slice(0, index), words: words.slice(index + 1), line };
}
