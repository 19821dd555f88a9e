import { join } from "node:path";
import type { ContestResults } from "@games/arena";
import { describeSprt, formatStrength } from "@games/arena/internal";
import { capitalize, count } from "@games/common/wording";
import { glyph, paint } from "../terminal/style";
import { safe, table } from "../terminal/text";

const COUNTS = ["wins", "draws", "losses", "forfeits"] as const;

export function drawResults(results: ContestResults, folder: string | undefined): string[] {
  const { game, seed, games, planned, standings, firstForfeits, sprt } = results;
  const forfeits = firstForfeits.map(({ game, name, reason }) => `Game ${game}: ${name} ${reason}`);
  const played = planned
    ? `stopped after ${games} of ${count(planned, "game")}`
    : count(games, "game");
  const notes = [
    standings.some(({ score, forfeits }) => score === null && forfeits > 0) &&
      "The game gives no worstScore, so a bot that forfeits has no mean, and comes below the rest.",
    sprt && describeSprt(sprt),
    folder && `The report is ${join(folder, "index.html")}`,
    folder && planned && "To go on, add --resume to the same command.",
  ].filter((note) => typeof note === "string");
  return [
    paint.bold(safe(`${game}: ${played}, seed ${seed}`)),
    "",
    ...drawStandings(standings),
    ...(forfeits.length > 0 ? ["", paint.dim("First forfeits"), ...forfeits.map(safe)] : []),
    ...(notes.length > 0 ? ["", ...notes.map(safe)] : []),
  ];
}

function drawStandings(standings: ContestResults["standings"]): string[] {
  const strength = standings[0]?.score === undefined ? "Elo" : "Score";
  const heading = ["#", "Bot", strength, "95%", ...COUNTS.map(capitalize), "Time a move"];
  const rows = standings.map((row, index) => {
    const [value, margin] = formatStrength(row, standings);
    const counts = COUNTS.map((key) => String(row[key]));
    const time = duration(row.millisecondsPerMove);
    return [`${index + 1}`, safe(row.name), value, glyph("±", "+/-") + margin, ...counts, time];
  });
  return table([heading, ...rows], "rlrrrrrrr");
}

function duration(milliseconds: number): string {
  if (milliseconds === 0) return "-";
  if (milliseconds < 1) return `${(milliseconds * 1000).toFixed(0)} ${glyph("µs", "us")}`;
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}
