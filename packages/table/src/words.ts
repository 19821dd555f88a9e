import { type GameDefinition, type GameTypes, type Outcome, winnersOf } from "@games/core";
import { inline, outline } from "./outline";
import type { LogEntry, Observation } from "./types";

/** A definition, of which the rules are not needed. */
type Words<T extends GameTypes> = Omit<GameDefinition<T>, "rules">;

const LEAVINGS: ReadonlyMap<string, string> = /* @__PURE__ */ new Map([
  ["resigned", "resigned"],
  ["timeout", "ran out of time"],
  ["abandoned", "left the game"],
  ["forfeit", "forfeited"],
]);

/** A view as plain text: the game's own drawing, or else its keys and values, one to a line. */
export function renderView<T extends GameTypes>(
  game: Omit<GameDefinition<T>, "rules">,
  view: T["view"],
): string {
  return game.render?.(view) ?? outline(view).join("\n");
}

/**
 * One entry of a seat's log as lines: in the game's own words, or else each event's keys and values.
 *
 * @param listener - Who heard it, and what to call the seats. An observation will do.
 */
export function describeLogEntry<T extends GameTypes>(
  game: Omit<GameDefinition<T>, "rules">,
  { step, events }: LogEntry<T>,
  { seat, names }: Pick<Observation<T>, "seat" | "names">,
): string[] {
  const audience = { seat, names, step };
  if (game.describeStep) return [...game.describeStep(events, audience)];
  if (game.describeEvent) {
    return events.flatMap((event) => game.describeEvent?.(event, audience) ?? []);
  }
  return events.map((event) => {
    const { type, seat: actor, ...details } = event as { type: string; seat?: unknown };
    const name = typeof actor === "number" ? names[actor] : undefined;
    const rest = name || actor === undefined ? details : { seat: actor, ...details };
    const what = Object.keys(rest).length > 0 ? `${type} (${inline(rest)})` : type;
    return name ? `${name}: ${what}` : what;
  });
}

/** An outcome as a sentence, such as "Red wins: Black is caught.", and then any scores. */
export function describeOutcome<T extends GameTypes>(
  game: Omit<GameDefinition<T>, "rules">,
  outcome: Outcome,
  names: readonly string[],
): string {
  const { reason, scores } = outcome;
  const why =
    describeLeaving(game, outcome, names) ?? game.describeReason?.(outcome, names) ?? reason;
  const say = (score: number): string =>
    game.describeScore?.(score) ?? `${Number(score.toFixed(3))}`;
  const isShared = game.isCooperative && scores?.every((score) => score === scores[0]);
  const tally = isShared
    ? `Score: ${say(scores?.[0] ?? 0)}`
    : scores &&
      `Scores: ${scores.map((score, seat) => `${say(score)} for ${names[seat]}`).join(", ")}`;
  return `${describeWinners(game, outcome, names)}: ${why}.${tally ? ` ${tally}.` : ""}`;
}

function describeWinners<T extends GameTypes>(
  game: Words<T>,
  outcome: Outcome,
  names: readonly string[],
): string {
  const winners = winnersOf(outcome).map((seat) => names[seat] ?? "");
  const isEveryone = winners.length === names.length;
  if (winners.length === 1) return `${winners[0]} wins`;
  if (winners.length > 1) {
    if (isEveryone && game.isCooperative) return "Everyone wins";
    const isSide = game.isCooperative || (game.teams && !isEveryone);
    return `${winners.slice(0, -1).join(", ")} and ${winners.at(-1)} ${isSide ? "win" : "share the win"}`;
  }
  const { scores, reason } = outcome;
  if (names.length === 1) return "Game over";
  if (game.isCooperative || (outcome.winners && !["agreed", "timeout-draw"].includes(reason)))
    return "Nobody wins";
  return (scores?.every((score) => score === scores[0]) ?? true) ? "A draw" : "Game over";
}

/** The reasons that a table or its host gives. */
function describeLeaving<T extends GameTypes>(
  game: Words<T>,
  outcome: Outcome,
  names: readonly string[],
): string | undefined {
  const { reason } = outcome;
  if (reason === "leader-left") return "the leader had left";
  if (reason === "timeout-draw") return "time ran out, but the other side could not win";
  const winners = winnersOf(outcome);
  const others = names.filter((_, seat) => !winners.includes(seat));
  if (winners.length === 0 && others.length > 1 && !game.isCooperative) return undefined;
  const who = others.length === 1 ? others[0] : game.isCooperative ? "a partner" : "the last rival";
  return LEAVINGS.has(reason) ? `${who} ${LEAVINGS.get(reason)}` : undefined;
}
