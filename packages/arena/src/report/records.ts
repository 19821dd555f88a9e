import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { withFileErrors } from "../errors";
import { toFileName } from "../schedule/entrants";
import type { Fixture } from "../schedule/schedule";
import { AtomicFile } from "./atomic-file";

/** A file's name has 255 bytes, which must also hold the number and a temporary ending. */
const MOST_NAME_BYTES = 220;

/** Makes the folder, and returns how to keep a game's record in it as `007-first-vs-second.json`. */
export function createSaver(folder: string, size: number): (game: Fixture, record: object) => void {
  withFileErrors(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  return ({ number, names }, record) => {
    const bots = [...names.map(toFileName).join("-vs-")];
    while (Buffer.byteLength(bots.join("")) > MOST_NAME_BYTES) bots.pop();
    const name = `${String(number).padStart(String(size).length, "0")}-${bots.join("")}.json`;
    new AtomicFile(join(folder, name)).write(`${JSON.stringify(record)}\n`).finish();
  };
}
