import { type BattleshipTypes, battleshipGame, battleshipRules } from "@games/battleship";
import type { Observation } from "@games/table";
import { describeEvents } from "../../table/words";

/** What to call each seat. */
export const SEATS = battleshipGame.seatNames(battleshipRules.parseOptions({}));

/** The last step in words, also one that answers nothing yet. */
export function describeLastStep(observation: Observation<BattleshipTypes>): string {
  const { step, view, events, names } = observation;
  if (step === 0) return "";
  const [event] = events;
  const name = names[event?.seat ?? view.turn ?? 0];
  const quiet =
    event?.type === "called" ? `${name} aims at ${event.cell}.` : `${name} places a ship.`;
  return describeEvents(battleshipGame, observation) || quiet;
}
