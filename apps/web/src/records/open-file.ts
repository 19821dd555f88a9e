import { GAME_IDS } from "@games/common/catalogue";
import { assertFileSize, FileProblem, parseJsonFile } from "@games/common/json-file";
import { InputReader } from "@games/core";
import { loadGame } from "../shell/load-game";
import { makeRoute } from "../shell/route";
import { makeLink } from "./link";

/** The route of the replay of a record's file. A bad file throws an error that names it. */
export async function routeOfFile(file: File): Promise<string> {
  try {
    assertFileSize(file.size);
    const json = parseJsonFile(new Uint8Array(await file.arrayBuffer()));
    if (typeof json !== "object" || json === null || !("game" in json)) {
      throw new FileProblem("is not a game record.");
    }
    const game = new InputReader(json.game, "Its game").choice(GAME_IDS);
    const { checkRecord } = await loadGame(game);
    return makeRoute(game, await makeLink(checkRecord(json)));
  } catch (error) {
    const { message } = error as Error;
    const cause = error instanceof FileProblem ? message : `cannot be opened. ${message}`;
    throw new Error(`${file.name} ${cause}`);
  }
}
