/** One thing for the operator to know. It never holds a token, an invite, a seed or a password. */
export interface LogEvent {
  /** In ISO 8601. */
  readonly time: string;
  /** How much it matters. */
  readonly level: "info" | "warn" | "error";
  /** What happened, such as `"match-started"` or `"store-failed"`. */
  readonly event: string;
  /** More about it, such as the `game` or the `error`. */
  readonly [detail: string]: unknown;
}

export type Log = (level: LogEvent["level"], event: string, details?: object) => void;

export function createLog(write: (event: LogEvent) => void = writeProblem): Log {
  return (level, event, details) =>
    write({ time: new Date().toISOString(), level, event, ...details });
}

function writeProblem(event: LogEvent): void {
  if (event.level !== "info") console.error(JSON.stringify(event));
}
