import { GameError } from "@games/core";
import type { BattleshipFault } from "./types";

/** The refusal that a session gives, for the classes that can be used without one. */
export function illegalAction(action: string, fault: BattleshipFault): GameError {
  const message = `"${action}" is not legal: ${fault.replaceAll("-", " ")}.`;
  return new GameError("illegal-action", message, { fault });
}
