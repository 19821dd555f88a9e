/**
 * Seats people and bots at any game. A {@link Table} is the rules of the sitting: turns, secrets,
 * clocks and offers. A {@link Host} runs one on this machine, and a screen holds a {@link Connection}.
 *
 * @module @games/table
 */
export { botsOf, readAction } from "./games";
export { Host } from "./host";
export { createBotRunner } from "./host/bot-runner";
export type { HostSettings, Timers } from "./host/settings";
export { Playback } from "./playback";
export { Sitting } from "./sitting";
export { Table } from "./table";
export { timeLeft } from "./table/clock";
export type {
  BotRequest,
  Clocks,
  Connection,
  Controls,
  Entry,
  LogEntry,
  Observation,
  Offer,
  OfferKind,
  TableSetup,
  TimeControl,
} from "./types";
export { describeLogEntry, describeOutcome, renderView } from "./words";
