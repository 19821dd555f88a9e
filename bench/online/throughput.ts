// Moves for each second of the server's processor, and bytes a move, beside boardgame.io's.
import { createRng } from "@games/core";
import { loadBoardgameIo } from "../lib/boardgame-io";
import { median } from "../lib/measure";
import { figure, report } from "../lib/report";
import { isLongRun } from "../lib/run-length";
import {
  type GameName,
  type Move,
  ourPair,
  type Pair,
  randomGame,
  type TheirClients,
  theirPair,
} from "./players";
import { type ServerProcess, startServer } from "./server-process";

const MATCHES = 100;
// V8 goes on compiling either server, on its CPU time, for some 20,000 moves.
const [WARM_UPS, ROUNDS, MOST_MOVES] = isLongRun ? [3, 5, Infinity] : [5, 3, 50];
const [LEAST_RATIO, MOST_BYTES] = [4, 0.5];

interface Cost {
  readonly rate: number;
  readonly bytes: number;
}

/** All the games at once, each as fast as its moves are answered. Laying the tables is not counted. */
async function playRound(
  server: ServerProcess,
  games: readonly Move[][],
  seat: () => Promise<Pair>,
): Promise<Cost> {
  const pairs = await Promise.all(games.map(seat));
  const before = await server.usage();
  await Promise.all(
    games.map(async (moves, game) => {
      for (const [index, move] of moves.entries()) await pairs[game]?.move(index, move);
    }),
  );
  const after = await server.usage();
  for (const pair of pairs) pair.close();
  const moves = games.flat().length;
  return {
    rate: moves / (after.seconds - before.seconds),
    bytes: (after.bytes - before.bytes) / moves,
  };
}

export async function compareThroughput(store: string): Promise<void> {
  const client = loadBoardgameIo<TheirClients>("client");
  const peer = client && { ...client, ...loadBoardgameIo<TheirClients>("multiplayer") };
  const ours = await startServer("ours", store);
  const relay = await startServer("relay");
  const theirs = peer && (await startServer("theirs"));
  const rng = createRng("online");
  for (const game of ["moonchess", "battleship"] as GameName[]) {
    const costs = { ours: [] as Cost[], relay: [] as Cost[], theirs: [] as Cost[] };
    for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
      const games = Array.from({ length: MATCHES }, () =>
        randomGame(game, rng).slice(0, MOST_MOVES),
      );
      costs.ours.push(await playRound(ours, games, () => ourPair(ours.url, game)));
      costs.relay.push(await playRound(relay, games, () => ourPair(relay.url, game)));
      if (!theirs || !peer) continue;
      costs.theirs.push(await playRound(theirs, games, () => theirPair(theirs.url, game, peer)));
    }
    const typical = (side: keyof typeof costs, key: keyof Cost): number =>
      median(costs[side].slice(WARM_UPS).map((cost) => cost[key]));
    report(`${game}: moves a CPU second, stored in SQLite`, figure(typical("ours", "rate")));
    report(`${game}: bytes a move`, figure(typical("ours", "bytes")));
    report(`${game}: moves a CPU second of a bare relay`, figure(typical("relay", "rate")));
    if (!theirs) continue;
    report(
      `${game}: boardgame.io's moves a CPU second, in memory`,
      figure(typical("theirs", "rate")),
    );
    report(`${game}: boardgame.io's bytes a move`, figure(typical("theirs", "bytes")));
    const ratio = typical("ours", "rate") / typical("theirs", "rate");
    const share = typical("ours", "bytes") / typical("theirs", "bytes");
    report(`${game}: times as many moves`, figure(ratio), {
      text: `at least ${LEAST_RATIO}`,
      met: ratio >= LEAST_RATIO,
    });
    report(`${game}: our bytes as a share of theirs`, figure(share), {
      text: `at most ${MOST_BYTES}`,
      met: share <= MOST_BYTES,
    });
  }
  ours.kill();
  relay.kill();
  theirs?.kill();
}
