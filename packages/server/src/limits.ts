import { InputReader } from "@games/core";

/** What one node allows. Times are in milliseconds. */
export interface Limits {
  /** The size of a client's message. By default 32,768. */
  readonly messageBytes: number;
  /** One socket's messages, which may come in a burst of five seconds' worth. By default 100. */
  readonly messagesPerSecond: number;
  /** One address's requests to make, open, join or list matches, in a burst or over a minute. By default 300. */
  readonly lobbyRequestsPerMinute: number;
  /** One address's wrong invites, in a burst or over a minute. By default 10. */
  readonly guessesPerMinute: number;
  /** What a client may leave unread before it is dropped. By default 4 MiB. */
  readonly unreadBytes: number;
  /** By default 20,000. */
  readonly sockets: number;
  /** By default 200. */
  readonly socketsPerAddress: number;
  /** The matches in memory. By default 20,000. */
  readonly openMatches: number;
  /** The tables kept in memory after five seconds without a move. Others are rebuilt from the store when needed. By default 500. */
  readonly restingTables: number;
  /** A player's unfinished matches, and those that one socket has open. By default 100. */
  readonly matchesPerPlayer: number;
  /** A match's actions, ticks and offers, past which it is called off. By default 200,000. */
  readonly entriesPerMatch: number;
  /** For checking a new match's options and setting up its table. By default 2,000. */
  readonly optionsTime: number;
  /** For one step of a game's own code. By default 5,000. */
  readonly stepTime: number;
  /** For one action of a bot, past which it forfeits. By default 30,000. */
  readonly botTime: number;
  /** Away from a quick match, a game on ticks, or one with a clock of under an hour, before a rival may claim it. By default 60,000. */
  readonly claimTime: number;
  /** The same for any other match. By default three days. */
  readonly slowClaimTime: number;
  /** How long an invite or a rematch waits for its players. By default a week. */
  readonly inviteTime: number;
}

const DAY = 86_400_000;
const DEFAULTS: Limits = {
  messageBytes: 32_768,
  messagesPerSecond: 100,
  lobbyRequestsPerMinute: 300,
  guessesPerMinute: 10,
  unreadBytes: 4 * 2 ** 20,
  sockets: 20_000,
  socketsPerAddress: 200,
  openMatches: 20_000,
  restingTables: 500,
  matchesPerPlayer: 100,
  entriesPerMatch: 200_000,
  optionsTime: 2000,
  stepTime: 5000,
  botTime: 30_000,
  claimTime: 60_000,
  slowClaimTime: 3 * DAY,
  inviteTime: 7 * DAY,
};

export function readLimits(given: unknown): Limits {
  const names = Object.keys(DEFAULTS) as (keyof Limits)[];
  const fields = new InputReader(given, "The limits").fields(names);
  const limits = { ...DEFAULTS };
  for (const name of names) limits[name] = fields[name].integer(1, 1e12, DEFAULTS[name]);
  return limits;
}
