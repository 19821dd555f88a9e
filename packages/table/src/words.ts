import type { GameDefinition, GameTypes, Outcome } from "@games/core";
import { inline, outline } from "./outline";
import type { LogEntry, Observation } from "./types";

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
  const { winner, reason, scores } = outcome;
  const why = describeLeaving(outcome, names) ?? game.describeReason?.(outcome, names) ?? reason;
  const isDrawn = names.length > 1 && (scores?.every((score) => score === scores[0]) ?? true);
  const result = winner !== null ? `${names[winner]} wins` : isDrawn ? "A draw" : "Game over";
  const tally = scores?.map((score, seat) => `${Number(score.toFixed(3))} for ${names[seat]}`);
  return `${result}: ${why}.${tally ? ` Scores: ${tally.join(", ")}.` : ""}`;
}

/** The reasons that a table or its host gives. */
function describeLeaving(
  { winner, reason }: Outcome,
  names: readonly string[],
): string | undefined {
  const others = names.filter((_, seat) => seat !== winner);
  if (winner === null && others.length > 1) return undefined;
  const who = others.length === 1 ? others[0] : "the last rival";
  switch (reason) {
    case "resigned":
      return `${who} resigned`;
    case "timeout":
      return `${who} ran out of time`;
    case "abandoned":
      return `${who} left the game`;
    case "forfeit":
      return `${who} forfeited`;
    default:
      return undefined;
  }
}
