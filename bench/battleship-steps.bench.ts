// Checked, recorded steps of random play on `classic`: `Session` against boardgame.io's `Client`.
// Each side lays out both fleets at random, and then lists the legal shots, picks one and fires it.
import { deepStrictEqual } from "node:assert";
import { type BattleshipAction, battleshipRules, type Cell, makeCell } from "@games/battleship";
import { createRng, Session } from "@games/core";
import {
  type BattleshipState,
  battleshipGame,
  FLEET,
  openSquares,
  SIDE,
  SQUARES,
} from "./battleship/boardgame-io-game";
import { compareSteps, loadBoardgameIo } from "./lib/boardgame-io";

interface PeerClient {
  getState(): { G: BattleshipState; ctx: { gameover?: { winner: number } } };
  moves: { auto(): void; fire(square: number): void };
  reset(): void;
}

const COMPARED_GAMES = 20;
const options = { preset: "classic" } as const;
const rng = createRng("steps");
let seed = 0;

function playOurs(): number {
  const session = new Session(battleshipRules, { seed: seed++, options });
  session.step("auto");
  session.step("auto");
  let steps = 2;
  for (; !session.outcome; steps++) {
    const shots = session.legalActions(steps & 1);
    session.step(shots[rng.int(shots.length)] as BattleshipAction);
  }
  return steps;
}

/** `watch` gets each list of legal shots and the shot picked from it, once that is fired. */
function playPeer(client: PeerClient, watch?: (open: number[], picked: number) => void): number {
  client.reset();
  client.moves.auto();
  client.moves.auto();
  for (let steps = 2; ; steps++) {
    const { G, ctx } = client.getState();
    if (ctx.gameover) return steps;
    const open = openSquares(G, steps & 1);
    const picked = open[rng.int(open.length)] as number;
    client.moves.fire(picked);
    watch?.(open, picked);
  }
}

const cellOf = (square: number): Cell => makeCell(square % SIDE, Math.floor(square / SIDE) % SIDE);

/** The comparison means nothing unless both play the same game. */
function assertSameRules(client: PeerClient): void {
  const session = new Session(battleshipRules, { options });
  playPeer(client, (open, picked) => {
    const { ships, answer } = client.getState().G;
    for (const seat of session.revision === 0 ? [0, 1] : []) {
      for (const ship of FLEET.keys()) {
        const first = ships.indexOf(ship, seat * SQUARES);
        session.step(`${cellOf(first)} ${ships[first + 1] === ship ? "across" : "down"}`);
      }
    }
    const ours = session.active.flatMap((seat) => session.legalActions(seat));
    deepStrictEqual(open.map(cellOf).sort(), ours.sort());
    deepStrictEqual(answer, session.step(cellOf(picked))[0]?.type);
  });
  deepStrictEqual(client.getState().ctx.gameover?.winner, session.outcome?.winner);
}

const peer = loadBoardgameIo<{ Client(settings: object): PeerClient }>("client");
const client = peer?.Client({ game: battleshipGame, numPlayers: 2, debug: false });
for (let game = 0; client && game < COMPARED_GAMES; game++) assertSameRules(client);
await compareSteps("battleship", playOurs, client && (() => playPeer(client)));
