import type { Limits } from "./limits";
import type { Log } from "./log";
import type { Game } from "./rules/game";
import type { Heartbeat } from "./store/heartbeat";
import type { Store } from "./store/store";
import type { ServerSettings } from "./types";

/** What all the parts of one node share. */
export interface Context {
  readonly settings: ServerSettings;
  readonly games: ReadonlyMap<string, Game>;
  readonly store: Store;
  readonly heartbeat: Heartbeat;
  readonly limits: Limits;
  readonly log: Log;
}
