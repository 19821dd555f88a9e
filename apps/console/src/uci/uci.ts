import { InputReader, isGameError } from "@games/core";
import { ChessBoard, moonchessRules } from "@games/moonchess";
import { version } from "../../package.json";
import { print } from "../terminal/output";
import { readLines } from "../terminal/stdin";
import { safe } from "../terminal/text";
import { readGo } from "./go";
import { DEFAULT_SETTINGS, OPTION_LINES, readOption } from "./options";
import { Thinker } from "./thinker";
import { quote, splitAt } from "./words";

/** Scripts send `go perft` and `quit` together, and expect the count. It gets this many ms. */
const PERFT_GRACE = 2000;

/** Speaks UCI on standard input and output, until `quit` or the end of the input. */
export async function runUci(): Promise<void> {
  const engine = new UciEngine();
  for await (const line of readLines()) {
    await engine.obey(line);
    if (engine.hasQuit) break;
  }
  await engine.close();
}

function inform(message: string): void {
  print([`info string ${safe(message)}`]);
}

/** The position and the options. Searching is left to another thread, so commands never wait. */
class UciEngine {
  hasQuit = false;
  readonly #thinker = new Thinker();
  #settings = DEFAULT_SETTINGS;
  #board = new ChessBoard();
  #isDebugging = false;

  /** Each gets the words after its name. One that throws a `GameError` has changed nothing. */
  readonly #commands: Readonly<Record<string, (words: string[]) => void | Promise<void>>> = {
    uci: () => {
      const id = [`id name Moonchess ${version}`, "id author The games contributors"];
      print([...id, ...OPTION_LINES, "uciok"]);
    },
    debug: ([mode]) => {
      const input = new InputReader(mode?.toLowerCase(), "debug");
      this.#isDebugging = input.choice(["on", "off"]) === "on";
    },
    isready: async () => {
      if (!this.#thinker.isThinking) await this.#thinker.idle();
      print(["readyok"]);
    },
    setoption: (words) => {
      const change = readOption(words);
      this.#settings = { ...this.#settings, ...change };
      if (change.variant) this.#board = new ChessBoard({ variant: change.variant });
      this.#thinker.send({ type: "configure", settings: this.#settings });
    },
    register: () => inform("No registration is needed."),
    ucinewgame: () => {
      this.#board = new ChessBoard({ variant: this.#settings.variant });
      this.#thinker.send({ type: "forget" });
    },
    position: (words) => {
      this.#board = this.#readPosition(words);
      if (this.#isDebugging) inform(`position fen ${this.#board.fen}`);
    },
    go: (words) => {
      const { task, unknown } = readGo(words, this.#board);
      if (unknown.length > 0) inform(`Ignored ${quote(unknown)}.`);
      this.#thinker.send(task);
    },
    stop: () => {
      this.#thinker.order("stopPerft");
      this.#thinker.order("stopSearch");
    },
    ponderhit: () => this.#thinker.order("ponderHit"),
    quit: () => {
      this.hasQuit = true;
      this.#thinker.order("stopSearch");
      setTimeout(() => this.#thinker.order("stopPerft"), PERFT_GRACE).unref();
    },
  };

  constructor() {
    this.#thinker.send({ type: "configure", settings: this.#settings });
  }

  /** As the protocol asks, unknown words before a command are skipped. */
  async obey(line: string): Promise<void> {
    const words = line.match(/\S+/g) ?? [];
    const index = words.findIndex((word) => Object.hasOwn(this.#commands, word.toLowerCase()));
    if (index < 0) {
      if (words.length > 0) inform(`Unknown command ${quote(words)}.`);
      return;
    }
    if (index > 0) inform(`Ignored ${quote(words.slice(0, index))}.`);
    try {
      await this.#commands[(words[index] as string).toLowerCase()]?.(words.slice(index + 1));
    } catch (error) {
      if (!isGameError(error)) throw error;
      inform(error.message);
    }
  }

  /** Lets the work that has an end finish. Nobody is left to stop the rest. */
  async close(): Promise<void> {
    this.#thinker.order("stopEndless");
    await this.#thinker.close();
  }

  #readPosition(words: readonly string[]): ChessBoard {
    const [[kind = "", ...fields], moves] = splitAt("moves", words);
    const isStart = kind.toLowerCase() === "startpos" && fields.length === 0;
    if (!isStart && kind.toLowerCase() !== "fen") {
      new InputReader(kind, "position").refuse('takes "startpos" or "fen" and a FEN, then "moves"');
    }
    const { variant } = this.#settings;
    const board = new ChessBoard({ variant, fen: isStart ? undefined : fields.join(" ") });
    moves.forEach((move, index) => {
      try {
        board.step([moonchessRules.parseAction(move)]);
      } catch (error) {
        if (isGameError(error)) error.message = `Move ${index + 1}: ${error.message}`;
        throw error;
      }
    });
    return board;
  }
}
