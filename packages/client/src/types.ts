import type { GameError, GameRecord, GameTypes, Outcome, Ruleset, Seat } from "@games/core";
import type { Connection, LogEntry, OfferKind, TimeControl } from "@games/table";

/** Who connects, and how. */
export interface ClientSettings {
  /** An earlier client's `token`, or what the server's own `identify` expects. By default, a new guest's. */
  readonly token?: string;
  /** What others see, in up to 40 characters. Without it, a player goes by the seat's name. */
  readonly name?: string;
  /** The class to use where there is no global one, as in Node 20: that of the package `ws`. */
  readonly WebSocket?: unknown;
  /** Such as `localStorage`. Unanswered requests are kept in it, and the next client sends them, to count once. */
  readonly storage?: {
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
  };
  /** Hears of a request that is refused after its match was closed, or that came from `storage`. */
  onUndelivered?(request: UnsentRequest, error: GameError): void;
}

/** What a player has asked of a match, and the server has yet to answer. */
export interface UnsentRequest {
  /** The match's id. */
  readonly match: string;
  /** The game's id. */
  readonly game: string;
  /** The method that made it, such as `"act"` or `"resign"`. */
  readonly type: string;
  /** What `act` was given. */
  readonly action?: string;
}

/** How a match is set up. */
export interface MatchSetup<T extends GameTypes> {
  /**
   * For each seat `"me"`, `"invite"` or a bot's name. Without a `"me"`, this player watches. In an
   * `"open"` room, people come and go until its host starts it. It has the game's most seats, unless
   * the options say how many.
   */
  readonly seats: readonly string[] | "open";
  /** The game's options. Others learn only what their views show of them. */
  readonly options?: T["setup"];
  /** Without it, nobody is timed, and the match may last for days. */
  readonly clock?: TimeControl;
  /** Whether {@link Client.publicMatches} lists it. By default, only those who have its link can watch. */
  readonly isPublic?: boolean;
}

/** One player's connection to a server. Requests wait while it reconnects, and every method works unbound. */
export interface Client {
  /** A guest's secret. With it, another client is the same player. */
  readonly token: string;
  /** Whether the server can be reached now. */
  readonly isConnected: boolean;
  /** Calls the listener at once, and whenever `isConnected` changes. Returns how to stop. */
  subscribe(listener: (isConnected: boolean) => void): () => void;
  /** Changes this player's name for the matches to come. */
  rename(name: string): void;
  /** Measures the milliseconds to the server and back. */
  ping(): Promise<number>;
  /** The games that the server hosts. */
  games(): Promise<HostedGame[]>;
  /** Makes a match, which starts when its seats are filled. A game's id may stand for `rules`. */
  create<T extends GameTypes>(
    rules: Ruleset<T> | string,
    setup: MatchSetup<T>,
  ): Promise<OnlineMatch<T>>;
  /** Joins a stranger who wants the same options and clock, or else makes a match that waits for one. */
  quickMatch<T extends GameTypes>(
    rules: Ruleset<T> | string,
    setup?: Pick<MatchSetup<T>, "options" | "clock">,
  ): Promise<OnlineMatch<T>>;
  /** Takes a free seat by an invite's code or link. A player who has a seat there returns to it. */
  join<T extends GameTypes>(rules: Ruleset<T> | string, invite: string): Promise<OnlineMatch<T>>;
  /** Opens a match in this player's seat, or else as a spectator. */
  open<T extends GameTypes>(rules: Ruleset<T> | string, id: string): Promise<OnlineMatch<T>>;
  /**
   * What an invite's code, a match's id, or a link to either stands for. It takes no seat. Once a
   * private match has begun, its invite serves only its players.
   */
  lookUp(inviteOrId: string): Promise<MatchSummary>;
  /** This player's matches: all that go on, then the latest that are over. */
  myMatches(): Promise<MatchSummary[]>;
  /** The latest public matches that are being played. */
  publicMatches(): Promise<MatchSummary[]>;
  /** Hangs up for good. The matches go on, and requests that still wait are rejected. */
  close(): void;
}

/**
 * A match waits until its seats are filled and, if it is timed, until all its people are there. It is
 * held while the server's rules do not replay it to what its players saw.
 * Either way it can be called off, and is then cancelled.
 */
export type MatchStatus = "waiting" | "playing" | "held" | "over" | "cancelled";

/**
 * A place at a table on a server. A change of any member gives a new `observation`, and calls the
 * listeners. While the match waits or is held, the observation is paused, and `resign` calls the match
 * off, though a waiting guest only leaves. Until the start, this player's seat can change, and the
 * `view` is `null` in an open room or if the game's setup draws on chance.
 */
export interface OnlineMatch<T extends GameTypes> extends Connection<T> {
  /** With it, anyone can watch. */
  readonly id: string;
  /** The code with which to take a free seat. It is `null` for a spectator, and if nobody is invited. */
  readonly invite: string | null;
  /** The address to share: the invite's while a seat is free, and then the match's own. */
  readonly link: string;
  /** The game's id. */
  readonly game: string;
  /** How far the match has come. */
  readonly status: MatchStatus;
  /**
   * If the server's rules do not replay the match, why, in words for people. There are then no
   * `drawings`. The observation's `view` is the last that this client or the store has, or else `null`.
   */
  readonly rulesChange: string | null;
  /** Who is there. */
  readonly seats: readonly OnlineSeat[];
  /** The time control, or `null` if nobody is timed. */
  readonly clock: TimeControl | null;
  /** Those of the game's options that spectators are shown. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Whether it is an open room, which waits for its host to `start`. */
  readonly isOpen: boolean;
  /** With how few seats it can start. */
  readonly fewestSeats: number;
  /**
   * The host's seat. Another takes over if the host leaves, or is away for a minute. A quick match
   * and a rematch have no host.
   */
  readonly host: Seat | null;
  /** Whether this player is the host. */
  readonly isHost: boolean;
  /** Whether the host has removed this player, who now only watches. */
  readonly wasRemoved: boolean;
  /** The seat that called the match off, if one did. */
  readonly cancelledBy: Seat | null;
  /** Whether the game has takebacks at all. One that would reveal a roll is still refused. */
  readonly allowsTakebacks: boolean;
  /** The offer that `seat` has just declined, or withdrawn if it is its own. The next action clears it. */
  readonly declined: {
    readonly kind: OfferKind;
    readonly seat: Seat;
    readonly offeredBy: Seat;
  } | null;
  /** The id of the rematch, while a player asks for one or once it is played. */
  readonly rematchId: string | null;
  /** The seat that declined or withdrew the last rematch, until another is asked for. */
  readonly rematchDeclinedBy: Seat | null;
  /** The requests that wait while the server cannot be reached. They are sent even after `close`. */
  readonly unsent: readonly UnsentRequest[];
  /** How many entries the observation's `log` lacks at its start. Past 2,000 it keeps only the latest. */
  readonly logStart: number;
  /** The position in words, if a game's id stood for its rules. Then `act` takes text as it is typed. */
  readonly text: MatchText | null;
  /** Before the start, moves to a free seat, or to one in the team of that name. */
  sit(seatOrTeam: Seat | string): Promise<void>;
  /** Before the start, frees this player's seat. The match waits on, unless no person is left. */
  leave(): Promise<void>;
  /** The host frees a seat before the start. A person who is removed cannot come back. */
  remove(seat: Seat): Promise<void>;
  /** The host gives a bot a free seat, by default the first. */
  addBot(bot: string, seat?: Seat): Promise<void>;
  /**
   * The host starts with those who are seated, and as many of the bot `fill` as are then needed. Free
   * seats go, and each player keeps their team where the smaller game has room in it.
   */
  start(settings?: { readonly fill?: string }): Promise<void>;
  /** Takes every rival whose `claimableAt` has passed out of the game, as `"abandoned"`. */
  claim(): Promise<void>;
  /** After the end, asks for or accepts a match with the seats swapped. It waits for all to accept. */
  rematch(): Promise<OnlineMatch<T>>;
  /** Says whether the screen is out of sight, as in a background tab. No clock starts until it has been seen. */
  setHidden(isHidden: boolean): void;
  /** Declines the rematch that is asked for, or withdraws it. */
  declineRematch(): Promise<void>;
  /** Up to 1,000 entries of the whole log from that index on, with their lines if there is `text`. */
  readLog(from: number): Promise<{ log: LogEntry<T>[]; text: string[][] | null }>;
  /** The record. It is given only after the end, and only to those whose observation has `views`. */
  record(): Promise<GameRecord<T>>;
  /**
   * After the end, the game as this seat saw it after `from` steps, and after each of the next: 50
   * drawings, or as many as are left. With them, a screen without the ruleset can show a replay.
   */
  drawings(from: number): Promise<string[]>;
  /** Stops following the match, which goes on. */
  close(): void;
}

/** One seat of an {@link OnlineMatch}. Its name is in the observation. */
export interface OnlineSeat {
  /** Whether a person or a bot has it. */
  readonly isTaken: boolean;
  /** Whether its player has the match open. A bot always has. */
  readonly isConnected: boolean;
  /** Whether a timed match that is otherwise ready would wait for its player to come, or to look. */
  readonly isAwaited: boolean;
  /** The game's own name for it. */
  readonly label: string;
  /** Its team's name, in a game with teams. */
  readonly team: string | null;
  /** From when a rival may `claim`, on the scale of `now()`, if its player is away or keeps the clocks from starting. */
  readonly claimableAt: number | null;
  /** Whether its player has asked for a rematch. */
  readonly wantsRematch: boolean;
}

/** What a screen without the ruleset shows. All of it may hold users' text. */
export interface MatchText {
  /** The view as plain text. */
  readonly drawing: string;
  /** The lines for each entry of the observation's `log`. */
  readonly log: readonly (readonly string[])[];
  /** The outcome as a sentence, or `null` until the end. */
  readonly outcome: string | null;
}

/** A match in a list. */
export interface MatchSummary {
  /** What {@link Client.open} takes. */
  readonly id: string;
  /** The game's id. */
  readonly game: string;
  /** How far the match has come. */
  readonly status: MatchStatus;
  /** This player's seat, if any. */
  readonly seat: Seat | null;
  /** What to call each seat, or `null` for a free one. They are users' text. */
  readonly names: readonly (string | null)[];
  /** For each seat, its bot's name, or `null` for a person. */
  readonly bots: readonly (string | null)[];
  /** The time control, or `null` if nobody is timed. */
  readonly clock: TimeControl | null;
  /** Each seat's team, in a game with teams. */
  readonly teams: readonly string[] | null;
  /** Those of the game's options that spectators are shown. The rest may be secret. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Whether it is an open room, which waits for its host. */
  readonly isOpen: boolean;
  /** The seats that have yet to act. */
  readonly waitingFor: readonly Seat[];
  /** How the game ended, or `null`. */
  readonly outcome: Outcome | null;
  /** When it last changed, in milliseconds since 1970. */
  readonly updatedAt: number;
}

/** A game that a server hosts. */
export interface HostedGame {
  /** Its ruleset's id. */
  readonly id: string;
  /** Its ruleset's version. */
  readonly version: number;
  /** Its name for people. */
  readonly title: string;
  /** What it is, in a line, or `""`. */
  readonly summary: string;
  /** Its rules in words, or `""`. */
  readonly instructions: string;
  /** What its seats are called with the default options. It is empty if the game needs options. */
  readonly seats: readonly string[];
  /** How many seats it can have, and the option that says, if it has a range. */
  readonly seatRange: {
    readonly min: number;
    readonly max: number;
    readonly option: string;
  } | null;
  /** Its default options, or `null` if it needs some. */
  readonly options: Readonly<Record<string, unknown>> | null;
  /** Each seat's team with the default options, in a game with teams. */
  readonly teams: readonly string[] | null;
  /** The bots that can take a seat, and how each plays, or `""`. */
  readonly bots: readonly { readonly name: string; readonly summary: string }[];
  /** Milliseconds a tick if it runs in real time, which takes no clock; else `null`. */
  readonly tickInterval: number | null;
}
