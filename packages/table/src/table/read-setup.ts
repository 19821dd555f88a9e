import {
  type GameDefinition,
  type GameRecord,
  type GameTypes,
  InputReader,
  replay,
  Session,
} from "@games/core";
import type { TableSetup, TimeControl } from "../types";
import { History } from "./history";

const LONGEST_NAME = 300;
const YEAR = 365 * 86_400_000;
/** The keys that a table's own `setup` has always had. */
const RESOLVED_KEYS = ["seed", "options", "version", "names", "bots"] as const;
const KEYS = [...RESOLVED_KEYS, "format", "clock", "record", "upTo"] as const;

/** A setup with all that was left open decided. */
export interface ResolvedSetup<T extends GameTypes> extends TableSetup<T> {
  readonly seed: string;
  readonly names: readonly string[];
  readonly bots: readonly (string | null)[];
  readonly clock?: Required<TimeControl>;
}

/** Checks a setup, and plays the game up to where the table starts. */
export function readSetup<T extends GameTypes>(
  game: GameDefinition<T>,
  given: TableSetup<T> | undefined,
): { setup: ResolvedSetup<T>; history: History<T> } {
  if (typeof game?.rules?.create !== "function") {
    new InputReader(game, "The game").refuse("must be a definition, such as { rules }");
  }
  const fields = new InputReader(given, "The setup").fields(KEYS);
  const record = readRecord(game, fields);
  // A `setup` that was stored without a format is from when there was only the first generator.
  const isStored = RESOLVED_KEYS.every((key) => fields[key].value !== undefined);
  const { seed, options, version, format = isStored ? 2 : undefined } = record ?? given ?? {};
  const session = new Session(game.rules, { seed, options, version, format });
  const start = session.record();
  const history = new History(game, session);
  if (record) history.follow(record);

  const names = fields.names.list(0, history.seats, []);
  const bots = fields.bots.list(0, history.seats, []);
  const ownNames = game.seatNames?.(history.options) ?? [];
  const seats = Array.from({ length: history.seats }, (_, seat) => seat);
  const setup = {
    seed: start.seed,
    ...(record
      ? { record }
      : { options: start.options, version: start.version, format: start.format }),
    names: seats.map(
      (seat) =>
        names[seat]?.text(0, LONGEST_NAME, "").trim() || ownNames[seat] || `Player ${seat + 1}`,
    ),
    bots: seats.map((seat) => (bots[seat]?.value ? bots[seat].text(1, LONGEST_NAME) : null)),
    ...(fields.clock.value !== undefined && { clock: readClock(game, fields.clock) }),
  };
  return { setup, history };
}

function readRecord<T extends GameTypes>(
  game: GameDefinition<T>,
  fields: Record<(typeof KEYS)[number], InputReader>,
): GameRecord<T> | undefined {
  const { seed, options, version, format, record, upTo } = fields;
  if (record.value === undefined) {
    return upTo.value === undefined ? undefined : upTo.refuse("needs a record");
  }
  const kept = replay(game.rules, record.value, upTo.value as number | undefined).record();
  for (const field of [options, version, format]) {
    if (field.value !== undefined) field.refuse("cannot be given with a record, which has its own");
  }
  if (seed.value !== undefined && String(seed.value) !== kept.seed) {
    seed.refuse("differs from the record's");
  }
  return kept;
}

function readClock<T extends GameTypes>(
  game: GameDefinition<T>,
  clock: InputReader,
): Required<TimeControl> {
  if (game.ticks) clock.refuse("cannot time a game that runs on ticks");
  const { initial, increment } = clock.fields(["initial", "increment"]);
  return { initial: initial.number(1, YEAR), increment: increment.number(0, YEAR, 0) };
}
