import { GameError } from "@games/core";
import type { BattleshipFault } from "../types";

/** Throws the error that a session gives, for the classes that can be used without one. */
export function refuse(action: string, fault: BattleshipFault): never {
  const message = `${JSON.stringify(action)} is not legal: ${fault.replaceAll("-", " ")}.`;
  throw new GameError("illegal-action", message, { fault });
}
