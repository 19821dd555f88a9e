import type { HostedGame, MatchSummary, UnsentRequest } from "@games/client";
import { count, list } from "@games/common/wording";
import { winnersOf } from "@games/core";
import type { TimeControl } from "@games/table";
import type { WebGame } from "../play/web-game";
import { wordsOf } from "../setup/entries";

const [SECOND, MINUTE] = [1000, 60_000];

/** A time control, such as "3 minutes each, plus 2 seconds a move". */
export function describeClock(clock: TimeControl | null): string {
  if (!clock) return "No clock";
  const { initial, increment = 0 } = clock;
  const inWords = (time: number): string =>
    time % MINUTE === 0 ? count(time / MINUTE, "minute") : count(time / SECOND, "second");
  return `${inWords(initial)} each${increment > 0 ? `, plus ${inWords(increment)} a move` : ""}`;
}

/** What is played, as far as anyone may know: the variant or else the options, and the clock. */
export function describeSetup(
  game: HostedGame & { readonly screens?: WebGame },
  { options, clock }: Pick<MatchSummary, "options" | "clock">,
): string {
  const plain = Object.entries(options).flatMap(([name, value]) => {
    if (typeof value === "object" || name === game.seatRange?.option) return [];
    return `${wordsOf(name)}: ${value === true ? "yes" : value === false ? "no" : value}`;
  });
  const variant = game.screens?.nameVariant?.({ ...game.options, ...options }) ?? plain;
  const time = game.tickInterval === null ? describeClock(clock) : "In real time";
  return [variant, time].flat().join(" · ");
}

/** What is said beside a bot's seat, and nothing beside a person's. */
export const noteBot = (bot: string | null | undefined): string => (bot ? `${bot} bot` : "");

/** What a player has asked for, to start a sentence: "Your move a2b3". */
export function nameRequest({ type, action = "" }: UnsentRequest): string {
  if (type === "act") return action.length > 20 ? "Your move" : `Your move ${action}`;
  return `Your ${type === "resign" ? "resignation" : /^(offer|answer|claim)$/.test(type) ? type : "request"}`;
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
  const winners = winnersOf(outcome);
  if (winners.length === 0) return outcome.scores || outcome.winners ? "Over" : "A draw";
  if (seat !== null && winners.includes(seat)) return "You won";
  return `${list(winners.map((winner) => names[winner] ?? ""))} won`;
}
