import { InputReader, isGameError } from "@games/core";
import { type GameState, readGame } from "../moves/game-state";
import { SIZE } from "../moves/geometry";
import { DEEPEST_PERFT } from "../moves/perft";
import { makeFen } from "../notation/fen";
import { isSameReach, moonchessVariants } from "../pieces/variants";
import { now } from "../search/budget";
import { Searcher } from "../search/searcher";
import { createEndgames, type Endgames } from "../tables/endgames";
import { readTables } from "../tables/tables";
import type { VariantName } from "../types";
import { type Go, readGo } from "./go";
import { type Command, type CommandName, Inbox } from "./inbox";
import { DEFAULT_SETTINGS, listOptions, type Option, readOption } from "./options";
import { readPosition } from "./position";
import { answerPerft, NULL_MOVE, think } from "./think";
import type { UciConnection } from "./types";
import { quote, splitAt, toNumber } from "./words";

/**
 * Speaks the Universal Chess Interface until `quit` or the end of the input. It searches in the
 * calling thread, and asks for new lines every 512 nodes.
 *
 * Time counts from the start of the search, and `movetime` keeps 1 ms back for the answer. With
 * clocks, it sets 50 ms aside. It then spends a twentieth of the rest, or one part in `movestogo`,
 * plus three quarters of the increment, but never over 80% of the rest. Without the mover's clock,
 * the other's stands in. A forced move is played at once.
 *
 * A limit of 0 or less is left out, and if it was the only one, the search takes one ply. With no
 * limit that makes sense, as in `go depht 5`, it takes a million nodes. A depth over 60 counts as 60,
 * and `mate N` searches 2N + 6 plies. On `quit`, a running `go perft` gets up to 2 seconds to finish.
 *
 * @example
 * ```ts
 * import { runUci } from "@games/moonchess";
 *
 * const input = ["position fen k4/5/1K3/5/4S w", "go depth 2"];
 * const output: string[] = [];
 * runUci({ read: () => input.shift() ?? null, write: (line) => output.push(line) });
 * console.log(output.at(-1)); // => bestmove e1e5
 * ```
 */
export function runUci(connection: UciConnection): void {
  const inbox = new Inbox(connection);
  const engine = new UciEngine(connection, inbox);
  for (let command = inbox.take(); command; command = inbox.take()) engine.obey(command);
}

/** The position and the options. */
class UciEngine {
  readonly #connection: UciConnection;
  readonly #inbox: Inbox;
  readonly #options: readonly Option[];
  readonly #endgames = new Map<VariantName, Endgames>();
  #settings = DEFAULT_SETTINGS;
  #searcher = this.#createSearcher();
  /** `null` after a refused `position`: a move in the one before would be for another game. */
  #game: GameState | null = this.#start();
  #isDebugging = false;

  readonly #write = (line: string): void => this.#connection.write(line);

  /** `stop` and `ponderhit` have done their work in the inbox, where a search saw them wait. */
  readonly #commands: Readonly<Partial<Record<CommandName, (command: Command) => void>>> = {
    uci: () => {
      this.#write(`id name Moonchess ${this.#connection.version ?? ""}`.trimEnd());
      this.#write("id author The games contributors");
      for (const { name, type } of this.#options) this.#write(`option name ${name} type ${type}`);
      this.#write("uciok");
    },
    debug: ({ words: [mode] }) => {
      const input = new InputReader(mode?.toLowerCase(), "debug");
      this.#isDebugging = input.choice(["on", "off"]) === "on";
    },
    isready: () => this.#write("readyok"),
    setoption: (command) => {
      const change = readOption(this.#options, command);
      this.#settings = { ...this.#settings, ...change };
      if (change.variant) this.#setUp(change.variant);
      this.#searcher = this.#createSearcher();
    },
    register: () => this.#inform("No registration is needed."),
    ucinewgame: () => {
      this.#game = this.#start();
      this.#searcher.clear();
    },
    position: ({ words }) => {
      this.#game = null;
      this.#game = readPosition(words, this.#settings.variant);
      if (this.#isDebugging) this.#inform(`position fen ${makeFen(this.#game)}`);
    },
    go: ({ words }) => this.#go(words),
  };

  constructor(connection: UciConnection, inbox: Inbox) {
    this.#connection = connection;
    this.#inbox = inbox;
    this.#options = listOptions(connection);
  }

  obey(command: Command): void {
    const { name, skipped } = command;
    if (skipped.length > 0) {
      this.#inform(`${name ? "Ignored" : "Unknown command"} ${quote(skipped)}.`);
    }
    try {
      if (name) this.#commands[name]?.(command);
    } catch (error) {
      if (!isGameError(error)) throw error;
      this.#inform(error.message);
    }
  }

  #go(words: readonly string[]): void {
    const [beforePerft, [depth]] = splitAt("perft", words);
    const isPerft = beforePerft.length < words.length;
    if (this.#game === null) {
      this.#inform("There is no position, since the last one was refused.");
      if (!isPerft) this.#write(`bestmove ${NULL_MOVE}`);
    } else if (isPerft) {
      const plies = new InputReader(toNumber(depth), "perft").integer(1, DEEPEST_PERFT);
      answerPerft(this.#game, plies, this.#inbox, this.#write);
    } else {
      const go = readGo(words, this.#game);
      if (go.complaint) this.#inform(go.complaint);
      this.#think(this.#game, go);
    }
  }

  /** A search that meets a damaged table starts again without tables, as it owes a `bestmove`. */
  #think(game: GameState, go: Go): void {
    const start = now();
    try {
      think(this.#searcher, game, go, this.#inbox, this.#write, start);
    } catch (error) {
      if (!isGameError(error) || error.path !== "tables") throw error;
      this.#inform(`${error.message} The tables go unused.`);
      this.#settings = { ...this.#settings, tables: undefined };
      this.#searcher = this.#createSearcher();
      think(this.#searcher, game, go, this.#inbox, this.#write, start);
    }
  }

  /** XBoard's adapter needs this line, in Fairy-Stockfish's words, to draw a board it does not know. */
  #setUp(variant: VariantName): void {
    this.#game = this.#start();
    const board = `files ${SIZE} ranks ${SIZE} pocket 0 template fairy`;
    this.#inform(`variant ${variant} ${board} startpos ${moonchessVariants[variant].start}`);
  }

  #start(): GameState {
    return readGame({ variant: this.#settings.variant });
  }

  #createSearcher(): Searcher {
    const { variant, megabytes, ambition, endgames, tables } = this.#settings;
    if (endgames && !this.#endgames.has(variant)) {
      this.#endgames.set(variant, createEndgames(variant));
    }
    const set = readTables(new InputReader(tables));
    const fits = set !== null && isSameReach(set.reach, this.#start().set.reach);
    if (set && !fits) this.#inform(`The tables are not for ${variant}, and go unused.`);
    return new Searcher({
      megabytes,
      ambition,
      endgames: endgames ? this.#endgames.get(variant) : undefined,
      tables: fits ? tables : undefined,
    });
  }

  #inform(message: string): void {
    this.#write(`info string ${message}`);
  }
}
