/**
 * Hosts any game online, and stores every move before it shows it. Start with {@link createServer}.
 *
 * @module @games/server
 */
export { createServer } from "./create-server";
export type { Limits } from "./limits";
export type { LogEvent } from "./log";
export { backUpStore, pruneStore, restoreStore } from "./store/upkeep";
export type { Credentials, Identity, Server, ServerSettings } from "./types";
