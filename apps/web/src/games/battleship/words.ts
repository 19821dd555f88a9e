import { type BattleshipEvent, type BattleshipTypes, battleshipGame } from "@games/battleship";
import { count, list } from "@games/common/wording";
import { describeEvents } from "@games/site/internal";
import type { Observation } from "@games/table";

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

/** The last two turns, each in a line however many shots it had, so that no sinking is missed. */
export function describeLastTurns(observation: Observation<BattleshipTypes>): string[] {
  const turns: BattleshipEvent[][] = [];
  for (const event of observation.log.flatMap(({ events }) => events)) {
    if (event.type === "called" || event.type === "won") continue;
    const turn = turns.at(-1);
    if (turn?.[0]?.seat === event.seat && turn[0].type !== "ready") turn.push(event);
    else turns.push([event]);
  }
  const shots = turns.filter(([first]) => first?.type !== "ready");
  return (shots.length > 0 ? shots : turns)
    .slice(-2)
    .map((events) => describeTurn(events, observation));
}

function describeTurn(
  events: BattleshipEvent[],
  observation: Observation<BattleshipTypes>,
): string {
  if (events.length === 1) return describeEvents(battleshipGame, { ...observation, events });
  const sunk = events.flatMap((event) => (event.type === "sunk" ? [event.name] : []));
  const hits = events.filter(({ type }) => type !== "miss").length;
  const name = observation.names[events[0]?.seat ?? 0];
  const tally = `${name}: ${count(hits, "hit")} in ${events.length} shots.`;
  return sunk.length > 0 ? `${tally} ${list(sunk)} sunk!` : tally;
}
