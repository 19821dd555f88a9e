import type { GameTypes, Rng, Ruleset } from "../contract";
import { assertFunctions, InputReader, isPlainObject } from "../input-reader";
import { copyJson } from "../json";
import { writeAction } from "./action-text";
import type {
  EventsOf,
  Game,
  GameSpec,
  Move,
  MoveTypes,
  SeatOptions,
  SeatRange,
} from "./game-spec";
import { MoveEngine } from "./move-engine";
import { MoveRules, type Options, type UntypedGame } from "./move-rules";
import type { Values } from "./prompt";
import { readTyped } from "./read-typed";

const MOST_SEATS = 1000;

/**
 * Makes a whole game from one object: a JSON state, moves that declare their arguments, and any
 * other member of a {@link GameDefinition}. Prompts, checks, refusals and all the types follow.
 *
 * @example
 * ```ts
 * import { defineGame, integer, Session } from "@games/core";
 *
 * const nim = defineGame({
 *   id: "nim",
 *   seats: 2,
 *   setup: () => ({ sticks: 5, turn: 0 }),
 *   active: (state) => state.turn,
 *   moves: (move) => ({
 *     take: move({
 *       args: (state) => ({ count: integer(1, Math.min(3, state.sticks)) }),
 *       play(state, { count }, { seat }) {
 *         state.sticks -= count;
 *         state.turn = 1 - seat;
 *       },
 *     }),
 *   }),
 *   outcome: ({ sticks, turn }) => (sticks > 0 ? null : { winners: [1 - turn], reason: "last stick" }),
 *   view: (state) => state,
 * });
 * const session = new Session(nim.rules);
 * session.step(nim.action("take", { count: 3 }));
 * console.log(session.legalActions(1)); // => [ 'take count=1', 'take count=2' ]
 * ```
 */
export function defineGame<
  State,
  View extends object,
  Moves extends Record<string, Move>,
  const Seats extends number | SeatRange = number,
  Own extends object = Record<never, never>,
  const After extends { type: string } = never,
>(
  spec: GameSpec<State, Seats, Own, Moves, After, View>,
): Game<MoveTypes<Own & SeatOptions<Seats>, View, EventsOf<Moves, After>>, Moves> {
  return compile(spec as never) as never;
}

function compile(spec: UntypedGame): object {
  new InputReader(spec?.id, "A game's id").text(1, 100);
  assertFunctions(spec, "A game's", ["setup", "active", "moves", "outcome", "view"]);
  // What is not part of the rules is the definition's.
  const { active, moves, afterStep, outcome, view, ...others } = spec;
  const { id, version = 1, options, seats, setup, ...optional } = others;
  const { imagine, eventFor, secrets, upgradeOptions, upgradeAction, ...definition } = optional;
  const seatRange = typeof seats === "object" ? readRange(seats) : undefined;
  if (typeof seats !== "function" && !seatRange)
    new InputReader(seats, "A game's seats").integer(1, MOST_SEATS);
  const shared = new MoveRules(spec);
  const { reader } = shared;
  const seatsOf = (given: Options): number => {
    if (seatRange) return given[seatRange.option] as number;
    return typeof seats === "function" ? seats(given) : (seats as number);
  };
  const rules: Ruleset<GameTypes> = {
    id,
    version,
    seats: seatsOf,
    parseOptions: (input) => copyJson(readOptions(input, options, seatRange), "The options"),
    parseAction: (text) => reader.read(text).action,
    readAction: (text, choices) => readTyped(reader, text, choices),
    create: (given: Options, rng: Rng) =>
      new MoveEngine(shared, setup({ seats: seatsOf(given), options: given as never, rng })),
    ...(imagine && { imagine: (seen, rng) => new MoveEngine(shared, imagine(seen, rng)) }),
    ...(seatRange && { seatRange }),
    ...(eventFor && { eventFor }),
    ...(secrets && { secrets }),
    ...(upgradeOptions && { upgradeOptions }),
    ...(upgradeAction && { upgradeAction }),
  };
  return {
    ...definition,
    rules: Object.freeze(rules),
    action: (move: string, args?: Values): string => reader.read(writeAction(move, args)).action,
    moveOf(action: string): unknown {
      const { move, args } = reader.read(action);
      return { move, args: copyJson(args, "The arguments") };
    },
  };
}

function readRange(range: SeatRange): Required<SeatRange> {
  const { seats } = new InputReader({ seats: range }).fields(["seats"]);
  const { min, max, option } = seats.fields(["min", "max", "option"]);
  const fewest = min.integer(1, MOST_SEATS);
  return Object.freeze({
    min: fewest,
    max: max.integer(fewest, MOST_SEATS),
    option: option.text(1, 100, "seats"),
  });
}

/** The author's `options` never sees the option that a range of seats adds. */
function readOptions(
  input: unknown,
  read: UntypedGame["options"],
  range: Required<SeatRange> | undefined,
): Options {
  if (!range) return read ? read(new InputReader(input)) : new InputReader(input).fields([]);
  const { min, max, option } = range;
  if (!read || !isPlainObject(input ?? {})) new InputReader(input).fields([option]);
  const { [option]: given, ...own } = (input ?? {}) as Options;
  const seats = new InputReader({ [option]: given })
    .fields([option])
    [option]?.integer(min, max, min);
  return { ...read?.(new InputReader(own)), [option]: seats };
}
