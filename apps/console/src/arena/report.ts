import { count } from "@games/common/wording";
import type { Standing } from "@games/core";
import { onExit } from "../terminal/exit";
import { glyph, paint } from "../terminal/style";
import { clip, safe, table } from "../terminal/text";
import type { ForfeitNote } from "./forfeit-log";

/** All that `--json` prints. */
export interface Results {
  readonly game: string;
  readonly seed: string;
  readonly options: object;
  /** How many were played in all. */
  readonly games: number;
  readonly standings: readonly Standing[];
  readonly firstForfeits: readonly ForfeitNote[];
}

export function drawResults({ game, seed, games, standings, firstForfeits }: Results): string[] {
  const heading = ["#", "Bot", "Elo", "95%", "Wins", "Draws", "Losses", "Forfeits", "Time a move"];
  const rows = standings.map((row, index) => [
    `${index + 1}`,
    safe(row.name),
    `${row.elo > 0 ? "+" : ""}${row.elo}`,
    `${glyph("±", "+/-")}${row.eloMargin}`,
    ...[row.wins, row.draws, row.losses, row.forfeits].map(String),
    duration(row.millisecondsPerMove),
  ]);
  const notes = firstForfeits.map(({ game, name, reason }) =>
    safe(`Game ${game}: ${name} ${reason}`),
  );
  return [
    paint.bold(safe(`${game}: ${count(games, "game")}, seed ${seed}`)),
    "",
    ...table([heading, ...rows], "rlrrrrrrr"),
    ...(notes.length > 0 ? ["", paint.dim("First forfeits"), ...notes] : []),
  ];
}

function duration(milliseconds: number): string {
  if (milliseconds === 0) return "-";
  if (milliseconds < 1) return `${(milliseconds * 1000).toFixed(0)} ${glyph("µs", "us")}`;
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

const BAR_COLUMNS = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Keeps a progress bar on the terminal's last line. Returns how to take it away. */
export function showProgress(done: () => number, total: number): () => void {
  const draw = (): void => {
    const filled = Math.floor((done() / total) * BAR_COLUMNS);
    const bar = glyph("█", "#").repeat(filled) + glyph("░", ".").repeat(BAR_COLUMNS - filled);
    const line = `${bar} ${done()} of ${count(total, "game")}`;
    process.stdout.write(CLEAR_LINE + clip(line, (process.stdout.columns || 80) - 1));
  };
  const timer = setInterval(draw, REDRAW_MS);
  const erase = (): void => {
    clearInterval(timer);
    forget();
    process.stdout.write(CLEAR_LINE);
  };
  const forget = onExit(erase);
  draw();
  return erase;
}
