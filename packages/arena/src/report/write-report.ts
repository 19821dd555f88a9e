import { mkdirSync } from "node:fs";
import { withFileErrors } from "../errors";
import type { Scoreboard } from "../results/scoreboard";
import type { ContestResults } from "../types";
import type { GameFacts, PlayedGame } from "../workers/job";
import { AtomicFile } from "./atomic-file";
import { csvHeading, csvRow } from "./csv";
import type { ContestFolder } from "./folder";
import { scriptJson } from "./html";
import { drawPage } from "./page";

const CHUNK_CHARACTERS = 500_000;
/** The page holds this many chunks of replays itself. It fetches the rest from files beside it. */
const CHUNKS_IN_PAGE = 40;

/** Writes `index.html` and `games.csv` from the folder's games, of which it holds few at a time. */
export async function writeReport(
  folder: ContestFolder,
  facts: GameFacts,
  results: ContestResults,
  board: Scoreboard,
): Promise<void> {
  const names = results.standings.map(({ name }) => name);
  // Both show seeds, which are secret until the end.
  const access = { isPrivate: results.planned !== undefined };
  const csv = new AtomicFile(folder.at("games.csv"), access).write(csvHeading(facts.seats, board));
  const page = new AtomicFile(folder.at("index.html"), access).write(
    drawPage({ folder, facts, results, board }),
  );
  let games: PlayedGame[] = [];
  let characters = 0;
  let chunk = 0;

  const writeChunk = (): void => {
    const rows = games.map(({ number, names: seated, outcome, steps, forfeits, scores }) => [
      number,
      seated.map((name) => names.indexOf(name)),
      outcome.winner,
      outcome.reason,
      steps,
      forfeits.map(({ seat }) => seat),
      ...(board.isScored ? [scores] : []),
    ]);
    const byNumber = Object.fromEntries(games.map(({ number, replay }) => [number, replay]));
    const replays = `addReplays(${scriptJson(byNumber)})`;
    page.write(`<script>addGames(${chunk}, ${scriptJson(rows)})</script>\n`);
    if (chunk < CHUNKS_IN_PAGE) {
      page.write(`<script>${replays}</script>\n`);
    } else {
      withFileErrors(`write in ${folder.path}`, () =>
        mkdirSync(folder.at("replays"), { recursive: true }),
      );
      new AtomicFile(folder.at(`replays/${chunk}.js`)).write(replays).finish();
    }
    games = [];
    characters = 0;
    chunk++;
  };

  for await (const game of folder.games()) {
    csv.write(csvRow(game, board));
    games.push(game);
    characters += game.replay?.length ?? 0;
    if (characters > CHUNK_CHARACTERS) writeChunk();
  }
  if (games.length > 0) writeChunk();
  csv.finish();
  page.write(`<script>start(${scriptJson(names)})</script>\n</body>\n</html>\n`).finish();
}
