// The generic tree search: its speed beside boardgame.io's, and its strength in open games.
import { catchGame } from "@games/catch";
import {
  createMctsBot,
  createRandomBot,
  type GameTypes,
  type Ruleset,
  runArena,
  Session,
} from "@games/core";
import { moonchessRules } from "@games/moonchess";
import { playSeries } from "./catch/series";
import { loadBoardgameIo } from "./lib/boardgame-io";
import { meanAndError, rates, type Work } from "./lib/measure";
import { figure, report } from "./lib/report";
import { isLongRun } from "./lib/run-length";
import { moonchessGame } from "./moonchess/boardgame-io-game";

interface PeerBot {
  play(state: object, playerID: string): Promise<unknown>;
}

const LEAST_SPEED = 25_000;
/** Both bots cut a playout off here: boardgame.io's default. */
const HORIZON = 50;

function searchOurs(horizon?: number): () => number {
  const iterations = 1000;
  const bot = createMctsBot(moonchessRules, { iterations, horizon });
  let seed = 0;
  return (): number => {
    bot.choose(new Session(moonchessRules, { seed: seed++ }).turn(0));
    return iterations;
  };
}

function searchPeer(): (() => Promise<number>) | null {
  const ai = loadBoardgameIo<{ MCTSBot: new (settings: object) => PeerBot }>("ai");
  const client =
    ai && loadBoardgameIo<{ Client(settings: object): { getState(): object } }>("client");
  if (!ai || !client) return null;
  const game = moonchessGame;
  const iterations = 100;
  const start = client.Client({ game, numPlayers: 2, debug: false }).getState();
  const settings = { game, enumerate: game.ai.enumerate, iterations, playoutDepth: HORIZON };
  const bot = new ai.MCTSBot({ ...settings, seed: 1 });
  return async (): Promise<number> => {
    await bot.play(start, "0");
    return iterations;
  };
}

async function reportSpeed(): Promise<void> {
  const peer = searchPeer();
  const speed = await rates({
    usual: searchOurs(),
    short: searchOurs(HORIZON),
    ...(peer && { theirs: peer }),
  } as Record<"usual" | "short" | "theirs", Work>);
  const target = { text: `at least ${figure(LEAST_SPEED)}`, met: speed.usual >= LEAST_SPEED };
  report("Moonchess iterations a second, by default", figure(speed.usual), target);
  report(`with playouts of ${HORIZON} steps at most`, figure(speed.short));
  if (!peer) return;
  report("boardgame.io, with the same playouts", figure(speed.theirs));
  report("times as fast", figure(speed.short / speed.theirs));
}

async function reportStrength<T extends GameTypes>(
  rules: Ruleset<T>,
  games: number,
  least: number,
): Promise<void> {
  const bots = { mcts: () => createMctsBot(rules), random: createRandomBot<T> };
  const { standings } = await runArena(rules, bots, { games, seed: "mcts" });
  for (const { name, wins, draws, losses } of standings) {
    if (name !== "mcts") continue;
    report(`${rules.id} against random: wins, draws, losses`, `${wins}, ${draws}, ${losses}`, {
      text: `wins at least ${least}%`,
      met: wins * 100 >= least * games,
    });
  }
}

function reportCatch(): void {
  const { rules, search, bots } = catchGame;
  const games = 100;
  const tally = playSeries(() => createMctsBot(rules, search), bots.normal, { games });
  const { wins, draws, losses, times } = tally;
  const target = { text: "wins most", met: wins > games / 2 };
  report("catch against the chaser: wins, draws, losses", `${wins}, ${draws}, ${losses}`, target);
  report("milliseconds a tick", figure(meanAndError(times).mean));
}

await reportSpeed();
await reportStrength(moonchessRules, isLongRun ? 200 : 40, 90);
reportCatch();
