// What a position is worth to the hard bot. The weights come from matches between its versions.
import { distance } from "../engine/points";
import { HOLD_TICKS, holdTicksLeft } from "../engine/right-of-way";
import type { Point } from "../types";
import type { Worm } from "../worm";
import type { Duel } from "./duel";

/** The score of a catch now. One that is `n` ticks away scores `n` less. */
export const WIN = 1_000_000;
/** Any score beyond this, either way, is a proven result. */
export const PROVEN = 500_000;
/** A race that is won unless a fragile worm's own body is in its way. */
const LIKELY = 20_000;
/** Any score below this is a race lost, or likely to be. */
export const LOST = -18_000;
/** In a race that neither is sure of, being behind costs this much, and lacking the right of way half. */
const RISK = 10_000;

/** A chase begun now is decided in about this many ticks. */
const CHASE_TICKS = 3;
/** More room to retreat than this is worth nothing. */
const AMPLE_ROOM = 8;
/** What a step of room is worth, and what a step between the heads costs. */
const ROOM_WEIGHT = 12;
const GAP_WEIGHT = 3;
/** A minus costs a fleeing worm a step, so where one may hide it keeps this much further off. */
const MINUS_MARGIN = 3;
const MARGIN_WEIGHT = 8;

/**
 * The score of the race to touch, or 0 if there is none. A body cannot dodge: once a head is near
 * enough to reach a segment's square before the tail has passed it, only an earlier touch helps.
 */
export function raceScore(duel: Duel, ahead: number): number {
  if (duel.inTurns) return 0;
  const { own, rival, view } = duel;
  const ownTicks = ticksToReach(own.front, rival);
  const rivalTicks = ticksToReach(rival.front, own);
  const finish = Math.min(ownTicks, rivalTicks);
  if (view.tick + ahead + finish > view.maxTicks) return 0;
  const holds = duel.holds(ahead + finish - 1);
  const leads = ownTicks === rivalTicks ? holds : ownTicks < rivalTicks;
  // The loser can still meet the leader head on, unless the leader holds the right of way then too.
  const meeting = (distance(own.front, rival.front) + 1) >> 1; // Half the gap, rounded up.
  const isSure =
    meeting > finish ||
    (leads === holds && finish - meeting < holdTicksLeft(view.tick + ahead + meeting - 1));
  if (!isSure) return -(leads ? 0 : RISK) - (holds ? 0 : RISK / 2);
  const score = (view.fragile ? LIKELY : WIN) - ahead - finish;
  return leads ? score : -score;
}

/** Favours a near rival with its back to a corner, and room enough to wait out its right of way. */
export function positionScore(duel: Duel, ahead: number): number {
  const { own, rival, view } = duel;
  const last = view.size - 1;
  const gap = distance(own.front, rival.front);
  const offCenter = Math.abs(2 * own.front.x - last) + Math.abs(2 * own.front.y - last);
  const approach = -GAP_WEIGHT * gap - offCenter;
  if (duel.inTurns) return approach;

  // Whoever will hold the right of way when a chase is decided can attack. The other must wait, and
  // needs room to retreat in meanwhile.
  const attacks = duel.holds(ahead + CHASE_TICKS);
  const left = holdTicksLeft(view.tick + ahead + CHASE_TICKS);
  const ownWait = attacks ? HOLD_TICKS - left : left;
  const ownRoom = room(own.front, rival.front, last) + gap - own.length - ownWait;
  const rivalRoom =
    room(rival.front, own.front, last) + gap - rival.length - (HOLD_TICKS - ownWait);
  const safeGap = attacks || view.hiddenLeft === 0 ? 0 : own.length + MINUS_MARGIN;
  return (
    approach +
    ROOM_WEIGHT * (Math.min(ownRoom, AMPLE_ROOM) - Math.min(rivalRoom, AMPLE_ROOM)) -
    MARGIN_WEIGHT * Math.max(0, safeGap - gap)
  );
}

/** In how many ticks a head can reach a segment's square before the worm has left it. */
function ticksToReach(head: Point, worm: Worm): number {
  let soonest = WIN;
  for (let node = worm.front, stays = worm.length - 1; stays > 0; node = node.behind, stays--) {
    const ticks = distance(head, node);
    if (ticks <= stays && ticks < soonest) soonest = ticks;
  }
  return soonest;
}

/** How many steps a head can take away from another before it is in a corner. */
function room(head: Point, from: Point, last: number): number {
  return roomOnAxis(head.x, from.x, last) + roomOnAxis(head.y, from.y, last);
}

function roomOnAxis(at: number, from: number, last: number): number {
  if (at === from) return Math.max(at, last - at);
  return at < from ? at : last - at;
}
