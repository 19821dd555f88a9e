import { gameOfRecord } from "@games/common/records";
import { type GameRecord, type GameTypes, type Outcome, replay } from "@games/core";
import { loadApp } from "../table/apps";
import type { GameApp } from "../table/game-app";
import type { Ui } from "../ui/ui";
import { blameFile, readJsonFile } from "./json-files";

/** A saved game that has been checked from its first step to its last. */
export interface SavedGame {
  readonly app: GameApp<GameTypes>;
  readonly record: GameRecord<GameTypes>;
  readonly outcome: Outcome | null;
}

const OWN_GAME = "To replay a game of your own, add --game MODULE.";

/** Reads a record of any of the four games. A bad one is a `Failure` that names the file. */
export async function openRecord(path: string, ui: Ui): Promise<SavedGame> {
  const { id, json } = readJsonFile(path, (value) => ({
    id: gameOfRecord(value, OWN_GAME),
    json: value,
  }));
  const app = await loadApp(id, ui);
  const session = blameFile(path, () => replay(app.rules, json));
  return { app, record: session.record(), outcome: session.outcome };
}
