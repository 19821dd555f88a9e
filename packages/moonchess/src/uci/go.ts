import { isGameError } from "@games/core";
import type { GameState } from "../moves/game-state";
import { DEEPEST } from "../search/scores";
import { USUAL_NODES } from "../search/searcher";
import type { SearchLimits } from "../search/types";
import type { Move } from "../types";
import { movesOf, readMove } from "./position";
import { toNumber } from "./words";

const LIMITS = ["depth", "nodes", "mate", "movetime"] as const;
const CLOCKS = ["wtime", "btime", "winc", "binc", "movestogo"] as const;
/** Milliseconds kept back for the answer to travel: from a fixed time, and from a running clock. */
const REPLY_TIME = 1;
const CLOCK_RESERVE = 50;
const USUAL_MOVES_TO_GO = 20;
/** A move takes this share of its increment, and at most this share of the time on the clock. */
const INCREMENT_SHARE = 0.75;
const LARGEST_SHARE = 0.8;
/** The search prunes, and so may need a few plies more than a win is long to see it. */
const SPARE_PLIES = 6;

type Numbers = Partial<Record<(typeof LIMITS | typeof CLOCKS)[number], number>>;
type Limits = Pick<SearchLimits, "depth" | "nodes" | "milliseconds">;

/** What a `go` asks for. */
export interface Go {
  /** `null` if only `stop` ends the search. */
  readonly limits: Limits | null;
  readonly moves: readonly Move[] | undefined;
  /** The move is held back until `stop`, or with `"ponder"` until `ponderhit` starts the clock. */
  readonly hold: "infinite" | "ponder" | undefined;
  /** The words that mean nothing. */
  readonly ignored: readonly string[];
}

/** Reads the words after `go`. It refuses nothing, since an interface waits for a move whatever it sent. */
export function readGo(words: readonly string[], game: GameState): Go {
  const numbers: Numbers = {};
  const moves: Move[] = [];
  const ignored: string[] = [];
  const keywords = [...LIMITS, ...CLOCKS, "searchmoves", "infinite", "ponder"] as const;
  let hold: Go["hold"];
  /** The moves after `searchmoves` run up to the next keyword. */
  let keyword: string | undefined;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    const next = keywords.find((known) => known === word.toLowerCase());
    keyword = next ?? keyword;
    if (next === "searchmoves") continue;
    const value = toNumber(words[index + 1]);
    const move = keyword === "searchmoves" && legalOrNull(game, word);
    if (move) moves.push(move);
    else if (next === "infinite" || next === "ponder") hold = hold === "infinite" ? hold : next;
    else if (next && typeof value === "number") {
      numbers[next] = Math.max(-1, Math.min(Math.trunc(value), Number.MAX_SAFE_INTEGER));
      index++;
    } else ignored.push(word);
  }
  // A limit that was mistyped or makes no sense must not start a search without end.
  const isEndless = hold || (ignored.length === 0 && Object.keys(numbers).length === 0);
  const fallback = LIMITS.some((limit) => limit in numbers) ? { depth: 1 } : { nodes: USUAL_NODES };
  const limits = limitsOf(numbers, game) ?? (isEndless ? null : fallback);
  return { limits, moves: moves.length > 0 ? [...new Set(moves)] : undefined, hold, ignored };
}

function legalOrNull(game: GameState, word: string): Move | null {
  try {
    return readMove(game, word);
  } catch (error) {
    if (isGameError(error)) return null;
    throw error;
  }
}

/** Some interfaces send 0 or -1 for a limit that they do not set. */
function limitsOf(numbers: Numbers, game: GameState): Limits | null {
  const given = (limit = 0): number => (limit > 0 ? limit : Infinity);
  const depth = Math.min(given(numbers.depth), 2 * given(numbers.mate) + SPARE_PLIES);
  const nodes = given(numbers.nodes);
  const fixed = numbers.movetime === 0 ? 0 : given(numbers.movetime) - REPLY_TIME;
  const milliseconds = Math.min(fixed, shareOfClock(numbers, game));
  if (Math.min(depth, nodes, milliseconds) === Infinity) return null;
  return {
    depth: depth === Infinity ? undefined : Math.min(depth, DEEPEST),
    nodes: nodes === Infinity ? undefined : nodes,
    milliseconds: milliseconds === Infinity ? undefined : Math.max(0, milliseconds),
  };
}

function shareOfClock(numbers: Numbers, game: GameState): number {
  const { wtime, btime, winc, binc, movestogo = 0 } = numbers;
  // Without the mover's own clock, the other's is the best guess at it.
  const [left, increment = 0] =
    game.position.side === 0 ? [wtime ?? btime, winc] : [btime ?? wtime, binc];
  if (left === undefined) return Infinity;
  if (movesOf(game).length === 1) return 0;
  const usable = left - CLOCK_RESERVE;
  const share =
    usable / (movestogo > 0 ? movestogo : USUAL_MOVES_TO_GO) + increment * INCREMENT_SHARE;
  // The increment comes only after the move, so it can never pay for it.
  return Math.min(share, usable * LARGEST_SHARE);
}
