/**
 * Seats people and bots at any game. A {@link Table} is the rules of the sitting: turns, secrets,
 * clocks and offers. A {@link Host} runs one on this machine, and a screen holds a {@link Connection}.
 *
 * @module @games/table
 */
export { botsOf, readAction, toGame } from "./games";
export { type BotRequest, createBotRunner } from "./host/bot-runner";
export { Host, type HostSettings, type Timers } from "./host/host";
export { Playback } from "./playback";
export { timeLeft } from "./table/clock";
export { Table } from "./table/table";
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
