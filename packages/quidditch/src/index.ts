/**
 * Quidditch: a match decided wholly by chance.
 * Start with {@link Match}, {@link quidditchRules} and {@link matchOdds}.
 *
 * @module @games/quidditch
 */

export { commentate, type Remark } from "./commentary";
export { quidditchGame } from "./definition";
export { Match } from "./match";
export { type MatchOdds, matchOdds } from "./match-odds";
export { Beater, Chaser, Keeper, Player, Seeker } from "./players";
export { quidditchRules } from "./rules";
export { Team, type TeamRound } from "./team";
export type * from "./types";
