import type { UciConnection } from "./types";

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

/** Commands in the order that they came. A search looks ahead in it for those that concern it. */
export class Inbox {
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

  /** Waits for the next command. Gives `null` at the end of the input. */
  take(): Command | null {
    if (this.#next === this.#commands.length) {
      this.#commands = [];
      this.#next = 0;
    }
    while (this.#commands.length === 0 && !this.hasEnded) this.#read(true);
    const command = this.#commands[this.#next];
    if (!command) return null;
    this.#next++;
    this.#count(command.name, -1);
    return command;
  }

  /** Reads all the lines that have come. With `wait`, it waits for one. */
  fill(wait: boolean): void {
    let hasMore = this.#read(wait);
    while (hasMore) hasMore = this.#read(false);
  }

  has(name: CommandName): boolean {
    return (this.#counts.get(name) ?? 0) > 0;
  }

  /** Takes out all the waiting commands of this name, and counts them. */
  remove(name: CommandName): number {
    const count = this.#counts.get(name) ?? 0;
    if (count === 0) return 0;
    this.#commands = this.#commands.slice(this.#next).filter((command) => command.name !== name);
    this.#next = 0;
    this.#counts.delete(name);
    return count;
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
