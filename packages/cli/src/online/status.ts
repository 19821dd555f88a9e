import type { OnlineMatch } from "@games/client";
import type { GameTypes } from "@games/core";
import { timeLeft } from "@games/table";
import { glyph, ink, paint } from "../terminal/style";
import { clip, fillLines, safe } from "../terminal/text";

/** A match of any game. */
export type Match = OnlineMatch<GameTypes>;

const LOW_TIME_MS = 20_000;

/**
 * Each seat's time, with a mark at those that run, in as few lines as fit. A line breaks only
 * between clocks, and a name is cut before its time is. There are no lines if nobody is timed.
 */
export function drawClocks(match: Match, names: readonly string[], columns: number): string[] {
  const { clocks } = match.observation;
  if (!clocks) return [];
  const parts = names.map((name, seat) => {
    const left = timeLeft(clocks, seat, match.now());
    const seconds = Math.ceil(left / 1000);
    const time = ` ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const isRunning = clocks.running.includes(seat);
    const text = clip(`${isRunning ? glyph("▸", ">") : " "} ${name}`, columns - time.length) + time;
    return isRunning ? (left < LOW_TIME_MS ? ink.bad : paint).bold(text) : text;
  });
  return fillLines(parts, "   ", columns);
}

/** What a player should know now: of the server, an offer, and rivals who are away or want more. */
export function noticesOf(match: Match, names: readonly string[]): string[] {
  if (!match.isConnected) return ["The server is away. Waiting for it; no move is lost."];
  const { seat: mine, offer, prompts } = match.observation;
  // A game's own moves may have the commands' names.
  const slash = prompts.length > 0 ? "/" : "";
  if (match.status === "held") {
    const advice = mine === null ? "" : " Type resign to call it off.";
    return [safe(`${match.rulesChange} It is on hold until the old rules return.${advice}`)];
  }
  const notices = match.seats.flatMap(({ isConnected, claimableAt, wantsRematch }, seat) => {
    if (seat === mine || match.status === "waiting") return [];
    if (match.status !== "playing") return wantsRematch ? `${names[seat]} wants a rematch.` : [];
    const mayClaim = mine !== null && match.now() >= (claimableAt ?? Infinity);
    const advice = mayClaim ? ` Type ${slash}claim to win.` : "";
    if (!isConnected) return `${names[seat]} is away.${advice}`;
    return mayClaim ? `${names[seat]} holds up the start.${advice}` : [];
  });
  const { declined } = match;
  if (declined && declined.offeredBy === mine && declined.seat !== mine) {
    notices.push(`${names[declined.seat]} declines the ${declined.kind}.`);
  }
  if (!offer) return notices;
  const wish = offer.kind === "draw" ? "offers a draw" : "asks to take back a move";
  const isAsked = mine !== null && offer.waitingFor.includes(mine);
  return [
    `${names[offer.seat]} ${wish}.${isAsked ? ` Type ${slash}accept or ${slash}decline.` : ""}`,
    ...notices,
  ];
}
