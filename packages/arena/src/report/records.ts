import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Draft, OWNER_ONLY, withFileErrors } from "@games/system";
import { ContestError } from "../errors";
import { toFileName } from "../schedule/entrants";
import type { Fixture, Schedule } from "../schedule/schedule";
import type { Plan } from "../settings";

/** A file's name has 255 bytes, which must also hold the number and a temporary ending. */
const MOST_NAME_BYTES = 220;

/**
 * Gives the way to keep each game's record in the folder, as `007-first-vs-second.json`. It throws
 * at once if one of them would replace a file.
 */
export function recordKeeper(
  folder: string,
  { resume, duplicate, only }: Plan,
  schedule: Schedule,
): (game: Fixture, record: object) => void {
  const freePath = ({ number, names, seed }: Fixture): string => {
    const bots = [...names.map(toFileName).join("-vs-")];
    while (Buffer.byteLength(bots.join("")) > MOST_NAME_BYTES) bots.pop();
    const digits = String(number).padStart(String(schedule.size).length, "0");
    const path = join(folder, `${digits}-${bots.join("")}.json`);
    // A contest that was killed may have saved a game that it had yet to count.
    if (!existsSync(path) || (resume && seedIn(path) === seed)) return path;
    throw new ContestError(`Saving would replace ${path}. Name another folder.`);
  };
  const files = existsSync(folder)
    ? withFileErrors(`read ${folder}`, () => readdirSync(folder))
    : [];
  const numbers = files.map((name) => Number.parseInt(name, 10));
  const isPlanned = (n: number): boolean => n >= 1 && n <= schedule.size && n === (only.value ?? n);
  for (const number of numbers.filter(isPlanned).sort((a, b) => a - b))
    freePath(schedule.fixture(number));
  // In duplicate, a later game has the same seed.
  const mode = duplicate ? OWNER_ONLY : undefined;
  return (game, record) => new Draft(freePath(game), mode).finish(`${JSON.stringify(record)}\n`);
}

function seedIn(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8")).seed;
  } catch {
    return undefined;
  }
}
