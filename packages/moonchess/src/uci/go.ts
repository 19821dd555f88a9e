import { isGameError } from "@games/core";
import type { GameState } from "../moves/game-state";
import { DEEPEST } from "../search/scores";
import { USUAL_NODES } from "../search/searcher";
import type { Move } from "../types";
import { movesOf, readMove } from "./position";
import { quote, toNumber } from "./words";

const NUMBERS = [
  "depth",
  "nodes",
  "mate",
  "movetime",
  "movestogo",
  "wtime",
  "btime",
  "winc",
  "binc",
] as const;
/** Milliseconds kept back for the answer to travel: from a fixed time, and from a running clock. */
const REPLY_TIME = 1;
const CLOCK_RESERVE = 50;
const USUAL_MOVES_TO_GO = 20;
/** A move takes this share of its increment, and at most this share of the time on the clock. */
const INCREMENT_SHARE = 0.75;
const LARGEST_SHARE = 0.8;
/** The search prunes, and so may need a few plies more than a win is long to see it. */
const SPARE_PLIES = 6;

type Numbers = Partial<Record<(typeof NUMBERS)[number], number>>;

/** When a search ends. What is left out sets no limit. */
interface Limits {
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  readonly milliseconds?: number | undefined;
}

/** What a `go` asks for. */
export interface Go {
  /** `null` if only `stop` ends the search. */
  readonly limits: Limits | null;
  readonly moves: readonly Move[] | undefined;
  /** The move is held back until `stop`, or with `"ponder"` until `ponderhit` starts the clock. */
  readonly hold: "infinite" | "ponder" | undefined;
  /** A sentence about the words that mean nothing. */
  readonly complaint: string | undefined;
}

/** The words after `go`, sorted by what they mean. */
interface GoWords {
  readonly numbers: Numbers;
  readonly moves: Set<Move>;
  readonly ignored: string[];
  hold: Go["hold"];
}

/** Reads the words after `go`. It refuses nothing, since an interface waits for a move whatever it sent. */
export function readGo(words: readonly string[], game: GameState): Go {
  const sorted = sortWords(words, game);
  const { numbers, moves, ignored, hold } = sorted;
  return {
    limits: limitsOf(numbers, game) ?? fallbackLimits(sorted),
    moves: moves.size > 0 ? [...moves] : undefined,
    hold,
    complaint: ignored.length > 0 ? `Ignored ${quote(ignored)}.` : undefined,
  };
}

function sortWords(words: readonly string[], game: GameState): GoWords {
  const sorted: GoWords = { numbers: {}, moves: new Set(), ignored: [], hold: undefined };
  /** The moves after `searchmoves` run up to the next keyword. */
  let isInMoves = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    const keyword = word.toLowerCase();
    if (keyword === "searchmoves") {
      isInMoves = true;
    } else if (keyword === "infinite" || keyword === "ponder") {
      isInMoves = false;
      if (sorted.hold !== "infinite") sorted.hold = keyword;
    } else if (takesNumber(keyword)) {
      isInMoves = false;
      const value = toNumber(words[index + 1]);
      if (typeof value === "number") {
        sorted.numbers[keyword] = Math.max(
          -1,
          Math.min(Math.trunc(value), Number.MAX_SAFE_INTEGER),
        );
        index++;
      } else sorted.ignored.push(word);
    } else {
      const move = isInMoves ? legalOrNull(game, word) : null;
      if (move) sorted.moves.add(move);
      else sorted.ignored.push(word);
    }
  }
  return sorted;
}

function takesNumber(keyword: string): keyword is keyof Numbers {
  return NUMBERS.includes(keyword as keyof Numbers);
}

/** A limit that was mistyped or makes no sense must not start a search without end. */
function fallbackLimits({ numbers, ignored, hold }: GoWords): Limits | null {
  const wantsNoLimit = hold || (ignored.length === 0 && Object.keys(numbers).length === 0);
  if (wantsNoLimit) return null;
  const { depth, nodes, mate, movetime } = numbers;
  const hasLimitOfNothing = (depth ?? nodes ?? mate ?? movetime) !== undefined;
  return hasLimitOfNothing ? { depth: 1 } : { nodes: USUAL_NODES };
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

function shareOfClock(
  { wtime, btime, winc, binc, movestogo = 0 }: Numbers,
  game: GameState,
): number {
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
