import type { GameTypes } from "@games/core";
import type { Connection, Observation } from "@games/table";

/** The same connection with another `act`, and perhaps another way to `observe`. */
export function withAct(
  connection: Connection<GameTypes>,
  act: Connection<GameTypes>["act"],
  observe = (): Observation<GameTypes> => connection.observation,
): Connection<GameTypes> {
  return {
    ...connection,
    act,
    get observation(): Observation<GameTypes> {
      return observe();
    },
    get isConnected(): boolean {
      return connection.isConnected;
    },
  };
}
