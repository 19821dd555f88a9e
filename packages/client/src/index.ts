/**
 * Plays on a `@games/server`, from a page or from Node. Start with {@link connect}.
 *
 * @module @games/client
 */
export { connect } from "./connect";
export { parseLink } from "./links";
export type {
  Client,
  ClientSettings,
  HostedGame,
  MatchSetup,
  MatchStatus,
  MatchSummary,
  MatchText,
  OnlineMatch,
  OnlineSeat,
  UnsentRequest,
} from "./types";
