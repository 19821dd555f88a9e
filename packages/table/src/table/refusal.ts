import { GameError, type Seat } from "@games/core";

const MESSAGES = {
  "not-your-turn": "It is not your turn.",
  "already-acted": "You have already acted in this step.",
  stale: "The game has moved on since you chose that.",
  "has-left": "You have left this game.",
  "out-of-play": "You are out of play.",
  "out-of-time": "A clock has run out.",
  paused: "The game is paused.",
  spectator: "A spectator cannot play.",
  "offer-open": "An offer is waiting for its answer.",
  "already-offered": "You have already offered that in this position.",
  "no-offer": "There is no offer for you to answer.",
  "bots-play-on": "A bot never agrees to a draw.",
  "nothing-to-take-back": "You have no move to take back.",
  "would-reveal": "A takeback here could give away a secret or a roll.",
} as const;

/** The table's own reason for refusing an entry, as an `illegal-action`. */
export function refusal(fault: keyof typeof MESSAGES, seat?: Seat): GameError {
  return new GameError("illegal-action", MESSAGES[fault], { seat, fault });
}
