import { InputReader, isGameError } from "@games/core";
import { type GameState, readGame } from "../moves/game-state";
import { SIZE } from "../moves/geometry";
import { DEEPEST_PERFT } from "../moves/perft";
import { makeFen } from "../notation/fen";
import { isSameReach } from "../pieces/variants";
import { now, Searcher } from "../search/searcher";
import { createEndgames, type Endgames } from "../tables/endgames";
import { readHandle } from "../tables/handles";
import type { VariantName } from "../types";
import { type Command, type CommandName, Dialogue, type UciConnection } from "./dialogue";
import { type Go, readGo } from "./go";
import { DEFAULT_SETTINGS, listOptions, readOption } from "./options";
import { readPosition } from "./position";
import { answerPerft, NULL_MOVE, think } from "./think";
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
  const io = new Dialogue(connection);
  const inform = (message: string): void => io.write(`info string ${message}`);
  const settings = { ...DEFAULT_SETTINGS };
  const solved: Partial<Record<VariantName, Endgames>> = {};
  const startGame = (): GameState => readGame({ variant: settings.variant });
  /** `null` after a refused `position`: a move in the one before would be for another game. */
  let game: GameState | null = startGame();
  let searcher = createSearcher();
  let isDebugging = false;

  // `stop` and `ponderhit` have done their work by now, as a search saw them wait.
  const commands: Partial<Record<CommandName, (command: Command) => void>> = {
    uci(): void {
      io.write(`id name Moonchess ${connection.version ?? ""}`.trimEnd());
      io.write("id author The games contributors");
      const options = Object.entries(listOptions(connection));
      for (const [name, { type }] of options) io.write(`option name ${name} type ${type}`);
      io.write("uciok");
    },
    debug({ words: [mode] }): void {
      isDebugging = new InputReader(mode?.toLowerCase(), "debug").choice(["on", "off"]) === "on";
    },
    isready: () => io.write("readyok"),
    setoption(command): void {
      const change = readOption(connection, command);
      Object.assign(settings, change);
      if (change.variant) {
        game = startGame();
        // XBoard's adapter needs this line, in Fairy-Stockfish's words, to draw an unknown board.
        const board = `files ${SIZE} ranks ${SIZE} pocket 0 template fairy`;
        inform(`variant ${change.variant} ${board} startpos ${makeFen(game)}`);
      }
      searcher = createSearcher();
    },
    register: () => inform("No registration is needed."),
    ucinewgame(): void {
      game = startGame();
      searcher.clear();
    },
    position({ words }): void {
      game = null;
      game = readPosition(words, settings.variant);
      if (isDebugging) inform(`position fen ${makeFen(game)}`);
    },
    go({ words }): void {
      const [beforePerft, [depth]] = splitAt("perft", words);
      const isPerft = beforePerft.length < words.length;
      if (game === null) {
        inform("There is no position, since the last one was refused.");
        if (!isPerft) io.write(`bestmove ${NULL_MOVE}`);
      } else if (isPerft) {
        answerPerft(game, new InputReader(toNumber(depth), "perft").integer(1, DEEPEST_PERFT), io);
      } else search(game, readGo(words, game));
    },
  };

  for (let command = io.take(); command; command = io.take()) {
    const { name, skipped } = command;
    if (skipped.length > 0) inform(`${name ? "Ignored" : "Unknown command"} ${quote(skipped)}.`);
    try {
      if (name) commands[name]?.(command);
    } catch (error) {
      if (!isGameError(error)) throw error;
      inform(error.message);
    }
  }

  /** A search that meets a damaged table starts again without tables, as it owes a `bestmove`. */
  function search(root: GameState, go: Go): void {
    if (go.ignored.length > 0) inform(`Ignored ${quote(go.ignored)}.`);
    const start = now();
    try {
      think(searcher, root, go, io, start);
    } catch (error) {
      if (!isGameError(error) || error.path !== "tables") throw error;
      inform(`${error.message} The tables go unused.`);
      settings.tables = undefined;
      searcher = createSearcher();
      think(searcher, root, go, io, start);
    }
  }

  function createSearcher(): Searcher {
    const { variant, megabytes, ambition, tables } = settings;
    if (settings.endgames) solved[variant] ??= createEndgames(variant);
    const endgames = settings.endgames ? solved[variant] : undefined;
    const set = readHandle("tables", new InputReader(tables));
    const fits = !set || isSameReach(set.reach, startGame().set.reach);
    if (!fits) inform(`The tables are not for ${variant}, and go unused.`);
    return new Searcher({ megabytes, ambition, endgames, tables: fits ? tables : undefined });
  }
}
