import { type ChildProcessByStdio, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { reportMissing } from "../lib/report";

/** An engine in a process of its own, spoken to over UCI. */
export class UciEngine {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #output: AsyncIterator<string>;

  constructor(program: string, args: readonly string[], options: Record<string, string>) {
    this.#child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
    this.#output = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    this.#child.stdin.write("uci\n");
    for (const [name, value] of Object.entries(options)) {
      this.#child.stdin.write(`setoption name ${name} value ${value}\n`);
    }
  }

  /** Sends `commands`, and returns the lines up to one that starts with `last`. */
  async ask(commands: string, last: string): Promise<string[]> {
    this.#child.stdin.write(`${commands}\n`);
    const lines: string[] = [];
    while (!lines.at(-1)?.startsWith(last)) {
      const next = await this.#output.next();
      if (next.done) throw new Error(`The engine quit before it said "${last}".`);
      lines.push(next.value);
    }
    return lines;
  }

  async newGame(): Promise<void> {
    await this.ask("ucinewgame\nisready", "readyok");
  }

  quit(): void {
    this.#child.stdin.end("quit\n");
  }
}

/** The built `games uci`, with its default options. */
export function startOurs(variant = "moonchess"): UciEngine {
  const command = join(import.meta.dirname, "../../apps/console/dist/games.js");
  return new UciEngine(process.execPath, [command, "uci"], { UCI_Variant: variant });
}

/** Fairy-Stockfish with its defaults, one thread and 16 MB, or `null` if it is not installed. */
export function startFairyStockfish(variant = "moonchess"): UciEngine | null {
  // Debian puts it in /usr/games, which is not always on the path.
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const program = folders.map((folder) => join(folder, "fairy-stockfish")).find(existsSync);
  if (!program) {
    reportMissing("Fairy-Stockfish", "apt install fairy-stockfish");
    return null;
  }
  const VariantPath = join(import.meta.dirname, "variants.ini");
  return new UciEngine(program, [], { VariantPath, UCI_Variant: variant });
}
