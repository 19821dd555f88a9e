import type { GameDefinition, GameTypes } from "@games/core";
import type { SavedPolicy, SavedState, Solution, SolveProgress } from "@games/solver";
import { clip, safe, table, width } from "../terminal/text";

const WIDEST_CELL = 48;

const whole = (count: number): string => count.toLocaleString("en-US");

export function describeProgress({ iterations, exploitability }: SolveProgress): string {
  return `Exploitability ${Number(exploitability.toPrecision(2))} after ${whole(iterations)} iterations`;
}

/** The figures, each seat's value, and the first rows of the strategy. */
export function drawSolution(
  game: GameDefinition<GameTypes>,
  solution: Solution<GameTypes>,
  { options, states }: SavedPolicy<GameTypes>,
  { target, rows }: { target: number; rows: number },
): string[] {
  const { positions, informationStates, exploitability, values } = solution;
  const given = game.seatNames?.(options);
  const names = values.map((_, seat) => safe(given?.[seat] ?? `Player ${seat + 1}`));
  const worth = values.map((value, seat) => [names[seat] as string, signed(value)]);
  const choices = states.filter(({ actions }) => actions.length > 1);
  const lines = [
    `${safe(game.title ?? game.rules.id)}: ${whole(positions)} positions, ${whole(informationStates)} information states`,
    describeProgress(solution),
  ];
  if (exploitability > target) {
    lines.push(
      `That is short of ${target}. Try more --iterations; if it stays, the view may forget something that matters.`,
    );
  }
  if (values.length > 2) lines.push("With three seats or more, two together may still exploit it.");
  lines.push("", ...table([["Seat", "Value"], ...worth], "lr"));
  if (rows > 0 && choices.length > 0) {
    lines.push("", ...drawStrategy(choices, rows, names));
    if (choices.length > rows) lines.push(`And ${whole(choices.length - rows)} more: see --rows.`);
  }
  return lines;
}

/** A row for each view, with a column for each of its keys that tells the rows apart. */
function drawStrategy(
  states: readonly SavedState<GameTypes>[],
  rows: number,
  names: readonly string[],
): string[] {
  // Views grow as a game goes on, so the short ones are mostly its opening.
  const shown = states
    .map((state) => ({ ...state, text: JSON.stringify(state.view) }))
    .sort((a, b) => a.text.length - b.text.length || a.seat - b.seat || (a.text < b.text ? -1 : 1))
    .slice(0, rows);
  const keys = [...new Set(shown.flatMap(({ view }) => Object.keys(view)))].filter(
    (key) => new Set(shown.map(({ view }) => cell(view, key))).size > 1,
  );
  const lines = shown.map((state) => {
    const cells = keys.map((key) => cell(state.view, key));
    return [names[state.seat] as string, ...cells, describeChances(state)];
  });
  return table([["Seat", ...keys.map(safe), "Strategy"], ...lines], "l".repeat(keys.length + 2));
}

function describeChances({ actions, chances }: SavedState<GameTypes>): string {
  return actions
    .map((action, index) => ({ action, percent: Math.round(100 * (chances[index] as number)) }))
    .filter(({ percent }) => percent > 0)
    .sort((one, other) => other.percent - one.percent)
    .map(({ action, percent }) => `${safe(action)} ${percent}%`)
    .join(", ");
}

function cell(view: object, key: string): string {
  const text = safe(words(Object(view)[key], false));
  return width(text) > WIDEST_CELL ? `${clip(text, WIDEST_CELL - 3)}...` : text;
}

/** JSON without its punctuation. Only an inner list or object keeps brackets. */
function words(value: unknown, isInner: boolean): string {
  if (typeof value !== "object" || value === null) return String(value ?? "-");
  const parts = Array.isArray(value)
    ? value.map((item) => words(item, true))
    : Object.entries(value).map(([key, item]) => `${key}:${words(item, true)}`);
  return isInner ? `(${parts.join(" ")})` : parts.join(" ");
}

function signed(value: number): string {
  const format = { minimumFractionDigits: 4, maximumFractionDigits: 4 };
  return value.toLocaleString("en-US", { ...format, signDisplay: "exceptZero" });
}
