// What many open matches cost, and how long an acknowledgement takes under a steady load.
import { setTimeout as sleep } from "node:timers/promises";
import { createRng } from "@games/core";
import { figure, report } from "../lib/report";
import { type GameName, type Move, ourPair, type Pair, randomGame } from "./players";
import { startServer } from "./server-process";

const [OPEN_MATCHES, MOVES_PLAYED, LARGEST_HEAP] = [5000, 10, 20_000];
const [STEADY_MATCHES, MOVES_A_SECOND, STEADY_MOVES] = [500, 1000, 30];
const BATCH = 100;
/** By then the server has put most tables away. */
const REST = 6000;
const rng = createRng("load");

async function openMatches(
  url: string,
  game: GameName,
  count: number,
  moves: number,
): Promise<Pair[]> {
  const pairs: Pair[] = [];
  while (pairs.length < count) {
    const batch = Array.from({ length: BATCH }, async () => {
      const pair = await ourPair(url, game);
      for (const [index, move] of longGame(game, moves).entries()) await pair.move(index, move);
      return pair;
    });
    pairs.push(...(await Promise.all(batch)));
  }
  return pairs;
}

function longGame(game: GameName, length: number): Move[] {
  const moves = randomGame(game, rng);
  return moves.length > length ? moves.slice(0, length) : longGame(game, length);
}

async function closeAll(url: string, pairs: readonly Pair[]): Promise<void> {
  for (const pair of pairs) pair.close();
  const health = async (): Promise<unknown> => (await fetch(`${url}/health`)).json();
  while (Object(await health()).matches > 0) await sleep(100);
}

export async function measureHeap(store: string): Promise<void> {
  const server = await startServer("ours", store);
  for (const game of ["moonchess", "battleship"] as const) {
    await closeAll(server.url, await openMatches(server.url, game, 2 * BATCH, MOVES_PLAYED));
    const empty = await server.heap();
    // Idle threads come and go, and are no match's cost.
    const growth = async (): Promise<number> =>
      Object.entries(await server.heap()).reduce(
        (sum, [id, bytes]) => sum + bytes - (empty[id] ?? bytes),
        0,
      );
    const pairs = await openMatches(server.url, game, OPEN_MATCHES, MOVES_PLAYED);
    await sleep(REST);
    const each = (await growth()) / OPEN_MATCHES;
    report(
      `${game}: heap for each of ${figure(OPEN_MATCHES)} open matches at rest`,
      `${figure(each / 1000)} kB`,
      {
        text: `at most ${LARGEST_HEAP / 1000} kB`,
        met: each <= LARGEST_HEAP,
      },
    );
    await closeAll(server.url, pairs);
    const left = (await growth()) / OPEN_MATCHES;
    report(`${game}: heap for each once nobody has it open`, `${figure(left / 1000)} kB`);
  }
  server.kill();
}

export async function measureLatency(name: string, store: string): Promise<void> {
  const server = await startServer("ours", store);
  await closeAll(server.url, await openMatches(server.url, "moonchess", BATCH, STEADY_MOVES));
  const pairs = await openMatches(server.url, "moonchess", STEADY_MATCHES, 0);
  const games = pairs.map(() => longGame("moonchess", STEADY_MOVES));
  const [before, start] = [await server.usage(), performance.now()];
  const waits: number[] = [];
  await Promise.all(
    pairs.map(async (pair, number) => {
      for (const [index, move] of (games[number] as Move[]).entries()) {
        const due = start + ((index * STEADY_MATCHES + number) * 1000) / MOVES_A_SECOND;
        await sleep(Math.max(0, due - performance.now()));
        waits.push(await pair.move(index, move));
      }
    }),
  );
  const seconds = (await server.usage()).seconds - before.seconds;
  waits.sort((a, b) => a - b);
  const at = (share: number): string => figure(waits[Math.floor(waits.length * share)] as number);
  const load = `${name}, ${figure(MOVES_A_SECOND)} moves a second`;
  report(`${load}: acknowledged in, median`, `${at(0.5)} ms`);
  report(`${load}: 99th percentile`, `${at(0.99)} ms`);
  report(`${load}: moves a CPU second`, figure(waits.length / seconds));
  await closeAll(server.url, pairs);
  server.kill();
}
