import { Draft, OWNER_ONLY } from "@games/system";
import { winningSeats } from "../results/sides";
import type { PlayedGame } from "../workers/job";
import { csvHeading, csvRow } from "./csv";
import { makeFolder } from "./folder";
import { scriptJson } from "./html";
import { drawPage, type Report } from "./page";

const CHUNK_CHARACTERS = 500_000;
/** The page holds this many chunks of replays itself. It fetches the rest from files beside it. */
const CHUNKS_IN_PAGE = 40;

/** Writes `index.html` and `games.csv` from the folder's games, of which it holds few at a time. */
export async function writeReport(report: Report): Promise<void> {
  const { folder, facts, results, board } = report;
  const names = results.standings.map(({ name }) => name);
  // Both show seeds, which are secret until the end.
  const mode = results.planned === undefined ? undefined : OWNER_ONLY;
  const csv = new Draft(folder.at("games.csv"), mode);
  const page = new Draft(folder.at("index.html"), mode);
  csv.write(csvHeading(facts.sides.length, board.isScored));
  page.write(drawPage(report));
  let games: PlayedGame[] = [];
  let characters = 0;
  let chunk = 0;

  const writeChunk = (): void => {
    csv.write(games.map((game) => csvRow(game, board.isScored)).join(""));
    const rows = games.map((game) => [
      game.number,
      game.names.map((name) => names.indexOf(name)),
      winningSeats(game),
      game.outcome.reason,
      game.steps,
      game.forfeits.map(({ seat }) => seat),
      ...(board.isScored ? [game.scores] : []),
    ]);
    const byNumber = Object.fromEntries(games.map(({ number, replay }) => [number, replay]));
    const replays = `addReplays(${scriptJson(byNumber)})`;
    page.write(`<script>addGames(${chunk}, ${scriptJson(rows)})</script>\n`);
    if (chunk < CHUNKS_IN_PAGE) {
      page.write(`<script>${replays}</script>\n`);
    } else {
      makeFolder(folder.at("replays"));
      new Draft(folder.at(`replays/${chunk}.js`)).finish(replays);
    }
    games = [];
    characters = 0;
    chunk++;
  };

  for await (const game of folder.games()) {
    games.push(game);
    characters += game.replay?.length ?? 0;
    if (characters > CHUNK_CHARACTERS) writeChunk();
  }
  if (games.length > 0) writeChunk();
  csv.finish();
  page.finish(`<script>start(${scriptJson(names)})</script>\n</body>\n</html>\n`);
}
