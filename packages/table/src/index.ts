/**
 * Seats people and bots at any game. A {@link Table} is the rules of the sitting: turns, secrets,
 * clocks and offers. A {@link Host} runs one on this machine, and a screen holds a {@link Connection}.
 *
 * @module @games/table
 */
export { botsOf, readAction } from "./games";
export { Host, type HostSettings, type Timers } from "./host";
export { type BotRequest, createBotRunner } from "./host/bot-runner";
export { Playback } from "./playback";
export { Table } from "./table";
export { timeLeft } from "./table/clock";
export type {
  Clocks,
  Connection,
  Entry,
  LogEntry,
  Observation,
  Offer,
  OfferKind,
  TableSetup,
  TimeControl,
} from "./types";
export { describeLogEntry, describeOutcome, renderView } from "./words";
