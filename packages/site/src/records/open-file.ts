import { assertFileSize, FileProblem, parseJsonFile } from "@games/common/json-file";
import { gameOfRecord } from "@games/common/records";
import { replay } from "@games/core";
import { makeRoute } from "../shell/route";
import { findCard, type GameCard, loadGame, site } from "../shell/site";
import { makeLink } from "./link";

/** The route of the replay of a record's file. A bad file throws an error that names it. */
export async function routeOfFile(file: File): Promise<string> {
  try {
    assertFileSize(file.size);
    const json = parseJsonFile(new Uint8Array(await file.arrayBuffer()));
    const ids = site.games.map(({ id }) => id);
    const id = gameOfRecord(json, ids);
    const { rules } = await loadGame(findCard(id) as GameCard);
    return makeRoute(id, await makeLink(replay(rules, json).record()));
  } catch (error) {
    const { message } = error as Error;
    const cause = error instanceof FileProblem ? message : `cannot be opened. ${message}`;
    throw new Error(`${file.name} ${cause}`);
  }
}
