import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Draft, OWNER_ONLY, withFileErrors } from "@games/system";
import { ContestError } from "../errors";
import { toFileName } from "../schedule/entrants";
import type { Fixture, Schedule } from "../schedule/schedule";
import type { Plan } from "../settings";

/** A file's name has 255 bytes, which must also hold the number and a temporary ending. */
const MOST_NAME_BYTES = 220;

/** The folder that keeps each game's record, as `007-first-vs-second.json`. */
export class RecordFolder {
  readonly #path: string;
  readonly #plan: Plan;
  readonly #size: number;

  /** It throws if a record would replace a file. */
  constructor(path: string, plan: Plan, schedule: Schedule, only: number | undefined) {
    this.#path = path;
    this.#plan = plan;
    this.#size = schedule.size;
    const names = existsSync(path) ? withFileErrors(`read ${path}`, () => readdirSync(path)) : [];
    const numbers = names.map((name) => Number.parseInt(name, 10));
    const played = numbers.filter((n) => (only ? n === only : n >= 1 && n <= schedule.size));
    for (const number of played.sort((a, b) => a - b)) this.#freePath(schedule.fixture(number));
  }

  make(): void {
    withFileErrors(`make the folder ${this.#path}`, () =>
      mkdirSync(this.#path, { recursive: true }),
    );
  }

  keep(game: Fixture, record: object): void {
    // In duplicate, a later game has the same seed.
    const mode = this.#plan.duplicate ? OWNER_ONLY : undefined;
    new Draft(this.#freePath(game), mode).finish(`${JSON.stringify(record)}\n`);
  }

  #freePath({ number, names, seed }: Fixture): string {
    const bots = [...names.map(toFileName).join("-vs-")];
    while (Buffer.byteLength(bots.join("")) > MOST_NAME_BYTES) bots.pop();
    const digits = String(number).padStart(String(this.#size).length, "0");
    const path = join(this.#path, `${digits}-${bots.join("")}.json`);
    // A contest that was killed may have saved a game that it had yet to count.
    if (!existsSync(path) || (this.#plan.resume && seedIn(path) === seed)) return path;
    throw new ContestError(`Saving would replace ${path}. Name another folder.`);
  }
}

function seedIn(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8")).seed;
  } catch {
    return undefined;
  }
}
