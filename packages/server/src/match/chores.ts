// The lines that a node writes of its own accord. Any node would write the same.
import type { Seat } from "@games/core";
import { GameFailure, type Refusal, refused } from "../errors";
import type { Heartbeat, Outage } from "../store/heartbeat";
import type { Line, TableLine } from "./lines";
import type { Match } from "./match";
import { COUNTDOWN, desertedAt, expiresAt, STEP_IN_AFTER } from "./schedule";

/** Lines that fall due with no request from a player. A `beat` is a `time` entry, which waiting presses go with. */
export interface Chore {
  readonly at: number;
  lines(now: number): Line[];
  readonly isBeat?: boolean;
}

/** The chore that is due first, if there is any. */
export function nextChore(match: Match): Chore | undefined {
  const { roster, state, status } = match;
  if (status === "cancelled") return undefined;
  const hold = holdLines(match);
  const urgent = hold ?? [...outageLines(match), ...presenceLines(match)];
  if (urgent.length > 0) return { at: 0, lines: () => urgent };
  if (status === "waiting") return waitingChore(match);
  if (status === "over" || status === "held") return undefined;
  if (match.entries >= match.context.limits.entriesPerMatch) return chore(0, { type: "cancel" });

  const { isOnTicks, hasPeople } = match;
  const isUnseen = hasPeople ? state.hasLimit && isAwaiting(match) : match.watchers.isEmpty;
  const pauseAt = isUnseen ? 0 : isOnTicks ? desertedAt(roster) : Infinity;
  if (state.isPaused) {
    const after = hasPeople || isOnTicks ? COUNTDOWN : 0;
    return pauseAt === Infinity ? chore(0, { type: "resume", after }) : undefined;
  }
  if (pauseAt < (state.deadline ?? Infinity)) {
    return { at: pauseAt, lines: (at) => [{ type: isUpBy(match, at) ? "time" : "pause", at }] };
  }
  if (state.deadline === null) return undefined;
  const at = state.deadline + (match.isLastWriter ? 0 : STEP_IN_AFTER);
  return { at, lines: (now) => [{ type: "time", at: now }], isBeat: true };
}

function waitingChore({ roster, context }: Match): Chore {
  const expiry = chore(expiresAt(roster, context), { type: "cancel" });
  const host = roster.places.find(({ player }) => player !== null && player === roster.host);
  const player = roster.places.find(({ nodes }) => nodes.length > 0)?.player;
  if (!player || host?.nodes.length !== 0) return expiry;
  const handOver = host.since + context.limits.claimTime;
  return handOver < expiry.at
    ? { at: handOver, lines: (at) => [{ type: "host", at, player }] }
    : expiry;
}

/** Whether someone who is waited for has not been there since the match was filled. */
function isAwaiting({ roster, state }: Match): boolean {
  return roster.places.some(({ isAwaited }, seat) => isAwaited && state.waitingFor.includes(seat));
}

/**
 * Holds a match that this node's rules do not replay, or lets one go on that they do. Another node's
 * hold stands while that node is up, or the two would take turns for ever.
 */
export function holdLines(match: Match): Line[] | undefined {
  const { roster, state } = match;
  const [{ hold }, { heartbeat }] = [roster, match.context];
  if (Boolean(state.change) === Boolean(hold) || roster.cancel || state.outcome) return;
  const [at, { node }] = [heartbeat.now(), heartbeat];
  if (!hold) {
    const cause = state.change?.cause as string;
    return [roster.isStarted ? { type: "hold", at, node, cause } : { type: "cancel", at }];
  }
  if (hold.node !== node && !heartbeat.isDown(hold.node, hold.at)) return;
  const isTimed = roster.opening.clock || state.hasLimit || match.isOnTicks;
  // Nothing tells when the rules changed, so all the time since the last entry is given back.
  return [
    { type: "release", at },
    { type: "pause", at: match.lastEntryAt },
    { type: "resume", at, after: isTimed ? COUNTDOWN : 0 },
  ];
}

/** Commits entries at the present time, after what must come first: an outage, or a time that is up. */
export function enter(
  match: Match,
  linesAt: (now: number) => TableLine[],
): Promise<(Refusal | null)[]> {
  const { heartbeat } = match.context;
  if (match.status === "waiting") throw refused("not-started");
  if (match.status === "cancelled") throw refused("cancelled");
  if (match.status === "held") throw refused("held", `${match.rulesChange} The match is held.`);
  if (!heartbeat.isFresh) return heartbeat.beat().then(() => enter(match, linesAt));
  const now = heartbeat.now();
  const first = outageLines(match);
  if (first.length === 0 && isUpBy(match, now)) first.push({ type: "time", at: now });
  if (first.length === 0) return match.commit(linesAt(now));
  return match.commit(first).then(([refusal]) => {
    if (refusal) throw new GameFailure(refusal.message);
    return enter(match, linesAt);
  });
}

/** Brings the log's word on who is there up to date, for this node and for those that are down. */
export function presenceLines(match: Match): Line[] {
  const lines: Line[] = [];
  const { heartbeat } = match.context;
  const { node: here } = heartbeat;
  for (const [seat, { player, nodes, isAwaited }] of match.roster.places.entries()) {
    const [isHere, isAway] = [match.watchers.has(player), !match.watchers.isLooking(player)];
    // Once a player has seen the match start, where they look is not worth a line.
    const isNews = ({ node, isHidden }: (typeof nodes)[number]): boolean =>
      node !== here || ((isAwaited || !match.roster.isStarted) && !isHidden === isAway);
    if (isHere && nodes.every(isNews)) lines.push(hereLine(seat, isAway, heartbeat));
    for (const { node, at } of nodes) {
      const isGone = node === here ? !isHere : heartbeat.isDown(node, at);
      if (isGone) lines.push({ type: "gone", at: heartbeat.now(), seat, node });
    }
  }
  return lines;
}

export async function notePresence(match: Match): Promise<void> {
  const news = presenceLines(match);
  if (news.length > 0) await match.commit(news);
}

export function hereLine(seat: Seat, isHidden: boolean, heartbeat: Heartbeat): Line {
  const { node } = heartbeat;
  return { type: "here", at: heartbeat.now(), seat, node, isHidden: isHidden || undefined };
}

/** Stops the table's time for the first outage since its last entry. */
function outageLines(match: Match): TableLine[] {
  const { outages } = match.context.heartbeat;
  const { lastEntryAt, state } = match;
  if (state.deadline === null || (outages.at(-1)?.ended ?? 0) <= lastEntryAt) return [];
  const { began, ended } = outages.find((outage) => outage.ended > lastEntryAt) as Outage;
  const at = Math.max(began, lastEntryAt);
  if (isUpBy(match, at)) return [{ type: "time", at }];
  return [
    { type: "pause", at },
    { type: "resume", at: ended, after: COUNTDOWN },
  ];
}

/** Whether a flag has fallen by then, or the step's time limit has passed. */
function isUpBy({ roster, state }: Match, time: number): boolean {
  const isTimed =
    (roster.opening.clock !== null || state.hasLimit === true) && state.waitingFor.length > 0;
  return isTimed && (state.deadline ?? Infinity) <= time;
}

function chore(at: number, line: { type: "cancel" | "resume"; after?: number }): Chore {
  return { at, lines: (now) => [{ ...line, at: now }] };
}
