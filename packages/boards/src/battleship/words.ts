import type { BattleshipEvent, BattleshipTypes } from "@games/battleship";
import { count, list } from "@games/common/wording";
import type { Observation } from "@games/table";

/** The last step in words, also one that answers nothing yet. */
export function describeLastStep(observation: Observation<BattleshipTypes>): string {
  const { step, view, events, names } = observation;
  if (step === 0) return "";
  if (events.length === 0) return `${names[view.turn ?? 0]} places a ship.`;
  const told = events.filter(({ type }) => type !== "won" && (type !== "called" || !events[1]));
  return told.map((event) => describeEvent(event, names)).join(" ");
}

/** The definition's words would bring its bots into the page. */
function describeEvent(event: BattleshipEvent, names: readonly string[]): string {
  const name = names[event.seat];
  if (!("cell" in event)) return `${name} has placed the fleet.`;
  if (event.type === "called") return `${name} aims at ${event.cell}.`;
  return `${name} fires at ${event.cell}: ${event.type === "sunk" ? `${event.name} sunk!` : `${event.type}.`}`;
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
    .map((events) => describeTurn(events, observation.names));
}

function describeTurn(events: BattleshipEvent[], names: readonly string[]): string {
  if (events.length === 1) return describeEvent(events[0] as BattleshipEvent, names);
  const sunk = events.flatMap((event) => (event.type === "sunk" ? [event.name] : []));
  const hits = events.filter(({ type }) => type !== "miss").length;
  const tally = `${names[events[0]?.seat ?? 0]}: ${count(hits, "hit")} in ${events.length} shots.`;
  return sunk.length > 0 ? `${tally} ${list(sunk)} sunk!` : tally;
}
