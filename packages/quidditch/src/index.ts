/**
 * Quidditch: a match decided wholly by chance.
 * Start with {@link Match}, {@link quidditchRules} and {@link matchOdds}.
 *
 * @module @games/quidditch
 */
export { Beater } from "./beater";
export { Chaser } from "./chaser";
export { quidditchGame } from "./definition";
export { Keeper } from "./keeper";
export { Match } from "./match";
export { type MatchOdds, matchOdds } from "./match-odds";
export { Player } from "./player";
export { quidditchRules } from "./rules";
export { Seeker } from "./seeker";
export { Team, type TeamRound } from "./team";
export { commentate, type Remark } from "./text/commentary";
export type {
  FullMember,
  FullRoster,
  MatchResult,
  Member,
  QuidditchEvent,
  QuidditchOptions,
  QuidditchSetup,
  QuidditchTypes,
  QuidditchView,
  Role,
  Roster,
  TeamView,
} from "./types";
