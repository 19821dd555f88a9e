import { assertStep, type Engine, type GameTypes } from "@games/core";
import type { BattleshipFault } from "../types";

/** Throws the error that a session gives, for the classes that can be used without one. */
export function refuse(action: string, fault: BattleshipFault): never {
  // Core refuses only whole steps, so it is shown one of a single action, with no seat to blame.
  const step: object = { active: [undefined], check: () => fault };
  return assertStep(step as Engine<GameTypes>, [action]) as never;
}
