// How a game stands, as every board tells it.
import type { GameTypes } from "@games/core";
import type { Connection, Observation } from "@games/table";

/** Whether the game waits for this seat to choose, or for its choice to reach a server that is away. */
export function turnOf(connection: Connection<GameTypes>): "due" | "unsent" | undefined {
  const { seat, waitingFor, legalActions } = connection.observation;
  if (connection.isReplay || seat === null || !waitingFor.includes(seat)) return undefined;
  return connection.isConnected || legalActions.length > 0 ? "due" : "unsent";
}

/** Who has won a game of two, or nothing while it goes on. */
export function describeResult({ outcome, names }: Observation<GameTypes>): string {
  if (!outcome) return "";
  return outcome.winner === null ? "It is a draw." : `${names[outcome.winner]} wins.`;
}
