import { assertFileSize, FileProblem, parseJsonFile } from "@games/common/json-file";
import { gameOfRecord } from "@games/common/records";
import { findGame, GAMES } from "../games/list";
import { type GameCard, loadGame } from "../shell/game-card";
import { makeRoute } from "../shell/route";
import { makeLink } from "./link";

/** The route of the replay of a record's file. A bad file throws an error that names it. */
export async function routeOfFile(file: File): Promise<string> {
  try {
    assertFileSize(file.size);
    const json = parseJsonFile(new Uint8Array(await file.arrayBuffer()));
    const game = gameOfRecord(
      json,
      GAMES.map(({ id }) => id),
    );
    const { checkRecord } = await loadGame(findGame(game) as GameCard);
    return makeRoute(game, await makeLink(checkRecord(json)));
  } catch (error) {
    const { message } = error as Error;
    const cause = error instanceof FileProblem ? message : `cannot be opened. ${message}`;
    throw new Error(`${file.name} ${cause}`);
  }
}
