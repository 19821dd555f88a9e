import { deflateSync } from "node:zlib";
import type { GameRecord, GameTypes } from "@games/core";
import { describeLogEntry, describeOutcome, Playback, renderView } from "@games/table";
import type { ContestGame } from "../types";
import { GAME_CODE } from "../workers/heartbeat";
import type { Venue } from "../workers/job";

/** Past this many characters of drawings in a game, only its last position is drawn. */
const MOST_DRAWN = 20_000_000;

/** One position: what led to it, and how a spectator and then each seat saw it. */
interface Frame {
  readonly lines: readonly string[];
  /** A seat that saw just what a spectator did has `null`. */
  readonly views: readonly (string | null)[];
}

/**
 * A game in words and drawings, for a page that has no ruleset: JSON, deflated, in base 64.
 * The page's script reads it.
 */
export function drawReplay(
  { game, beat }: Venue,
  { names: bots, outcome, forfeits }: ContestGame,
  record: GameRecord<GameTypes>,
): string {
  const names = labelsOf(bots, game.seatNames?.(record.options));
  const playback = new Playback(game, record, { names });
  const frames: Frame[] = [];
  let actors: readonly number[] = [];
  let drawn = 0;
  for (let step = 0; step <= playback.length; step++) {
    beat(GAME_CODE);
    playback.seek(step);
    const { view, events, waitingFor } = playback.observe(null);
    const actions = record.steps[step - 1]?.map(
      (action, at) => `${names[actors[at] ?? 0]}: ${action}`,
    );
    const news =
      events.length > 0 ? describeLogEntry(game, { step, events }, { seat: null, names }) : [];
    const views: (string | null)[] = [];
    if (drawn < MOST_DRAWN || step === playback.length) {
      views.push(renderView(game, view));
      for (const seat of bots.keys()) {
        const own = renderView(game, playback.observe(seat).view);
        views.push(own === views[0] ? null : own);
      }
      drawn += views.join("").length;
    }
    frames.push({ lines: [actions?.join(", ") ?? "", ...news], views });
    actors = waitingFor;
  }
  const ending = describeOutcome(game, outcome, names);
  return deflateSync(JSON.stringify({ names, frames, ending, forfeits })).toString("base64");
}

/** Each seat's bot, with the seat's name where that says something or tells two copies apart. */
function labelsOf(bots: readonly string[], seatNames: readonly string[] | undefined): string[] {
  return bots.map((bot, seat) => {
    const isTwice = bots.indexOf(bot) !== bots.lastIndexOf(bot);
    const plainName = `Player ${seat + 1}`;
    const seatName = seatNames?.[seat] ?? plainName;
    return isTwice || seatName !== plainName ? `${bot} (${seatName})` : bot;
  });
}
