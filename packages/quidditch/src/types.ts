import type { Outcome } from "@games/core";

/** A player's job in the team. */
export type Role = "keeper" | "seeker" | "chaser" | "beater";

/** A player as a caller gives one, any part left out. A {@link Player} of the right role is one too. */
export interface Member {
  /** 1 to 60 characters. By default the role, as in `"Chaser 2"`. */
  name?: string;
  /** From 0 to 999. By default 1 to 7, in the order of a {@link Roster}. */
  number?: number;
  /** The chance of success in a round, from 0 to 1. By default the role's. */
  chance?: number;
}

/** A team as a caller gives one, any part left out. A {@link Team} is one too. */
export interface Roster {
  /** 1 to 60 characters. By default `"Home"` or `"Away"`. */
  name?: string;
  /** Succeeds 70% of the time by default. */
  keeper?: Member;
  /** Succeeds 5% of the time by default. */
  seeker?: Member;
  /** Each succeeds 30% of the time by default. */
  chasers?: readonly [Member, Member, Member];
  /** Each succeeds 40% of the time by default. */
  beaters?: readonly [Member, Member];
}

/** A {@link Member} with every default filled in. */
export type FullMember = Readonly<Required<Member>>;

/** A {@link Roster} with every default filled in. */
export interface FullRoster {
  /** The team's name. */
  readonly name: string;
  /** The keeper. */
  readonly keeper: FullMember;
  /** The seeker. */
  readonly seeker: FullMember;
  /** The three chasers. */
  readonly chasers: readonly [FullMember, FullMember, FullMember];
  /** The two beaters. */
  readonly beaters: readonly [FullMember, FullMember];
}

/** The options as a caller gives them, any part left out. */
export interface QuidditchSetup {
  /** The most rounds to play, from 1 to 10,000. By default 100. */
  rounds?: number;
  /** The team in seat 0. */
  home?: Roster;
  /** The team in seat 1. */
  away?: Roster;
}

/** The options with every default filled in. */
export interface QuidditchOptions {
  /** The most rounds to play. */
  readonly rounds: number;
  /** The team in seat 0. */
  readonly home: FullRoster;
  /** The team in seat 1. */
  readonly away: FullRoster;
}

/** A team and its standing. */
export interface TeamView extends FullRoster {
  /** Goals so far. */
  readonly goals: number;
  /** Whether its seeker has found the snitch. */
  readonly snitch: boolean;
  /** A point for each goal, and 150 for the snitch. */
  readonly score: number;
}

/** The whole match. It has no secrets, so every seat sees the same. */
export interface QuidditchView {
  /** Rounds played so far. */
  readonly round: number;
  /** The most rounds to play. */
  readonly rounds: number;
  /** Home, then away. */
  readonly teams: readonly [TeamView, TeamView];
  /** How the match ended (`"snitch"` or `"rounds"`), or `null` while it goes on. */
  readonly outcome: Outcome | null;
}

/** A finished match. */
export interface MatchResult extends Outcome {
  /** Rounds played. */
  readonly round: number;
  /** Home, then away. */
  readonly teams: readonly [TeamView, TeamView];
}

/**
 * Who did what in a round. Home's events come first. Within a team the order is the keeper's
 * `save`, each beater's `block`, each chaser's `attack`, the `goal`, and the seeker's `snitch`.
 */
export type QuidditchEvent =
  | {
      /** A player succeeded. */
      readonly type: "save" | "block" | "attack" | "snitch";
      /** The round, from 1. */
      readonly round: number;
      /** The player's team: 0 is home. */
      readonly seat: 0 | 1;
      /** Who it was. */
      readonly player: FullMember;
    }
  | {
      /** A team scored. */
      readonly type: "goal";
      /** The round, from 1. */
      readonly round: number;
      /** The team that scored: 0 is home. */
      readonly seat: 0 | 1;
      /** The two or three chasers who made the goal. */
      readonly chasers: readonly FullMember[];
      /** The team's goals, this one included. */
      readonly goals: number;
    };

/** Quidditch's types, for the tools of `@games/core`. */
export interface QuidditchTypes {
  /** The options as a caller gives them. */
  setup: QuidditchSetup;
  /** The options with every default filled in. */
  options: QuidditchOptions;
  /** Nobody ever acts. */
  action: never;
  /** The whole match. */
  view: QuidditchView;
  /** Who did what. */
  event: QuidditchEvent;
  /** Why an action is refused. */
  fault: "game-over" | "not-your-turn";
}
