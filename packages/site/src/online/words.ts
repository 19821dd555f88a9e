import type { MatchSummary } from "@games/client";
import { count, list } from "@games/common/wording";
import type { TimeControl } from "@games/table";

const [SECOND, MINUTE] = [1000, 60_000];

/** A time control, such as "3 minutes each, plus 2 seconds a move". */
export function describeClock(clock: TimeControl | null): string {
  if (!clock) return "No clock";
  const { initial, increment = 0 } = clock;
  const inWords = (time: number): string =>
    time % MINUTE === 0 ? count(time / MINUTE, "minute") : count(time / SECOND, "second");
  return `${inWords(initial)} each${increment > 0 ? `, plus ${inWords(increment)} a move` : ""}`;
}

/** What a clock shows: "1:02:03", "2:03", and tenths in the last ten seconds, "0:09.4". */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / SECOND);
  const pad = (part: number): string => String(Math.floor(part % 60)).padStart(2, "0");
  const front =
    seconds < 3600
      ? Math.floor(seconds / 60)
      : `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}`;
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${front}:${pad(seconds)}${tenths}`;
}

/** Who has a seat in a match, other than this player. */
export function describeRivals({ names, seat }: MatchSummary): string {
  return list(names.flatMap((name, each) => (each === seat ? [] : (name ?? []))));
}

/** How far a match has come, as its player or a spectator would say it. */
export function describeProgress(match: MatchSummary): string {
  const { status, seat, names, waitingFor, outcome } = match;
  if (status === "waiting") return "Waiting for players";
  if (status === "held") return "On hold";
  if (status === "cancelled") return "Called off";
  if (!outcome) return seat !== null && waitingFor.includes(seat) ? "Your turn" : "In play";
  if (outcome.winner === null) return outcome.scores ? "Over" : "A draw";
  return outcome.winner === seat ? "You won" : `${names[outcome.winner]} won`;
}
