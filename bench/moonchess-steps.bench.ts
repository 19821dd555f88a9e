// Checked, recorded steps of random play: `Session` against boardgame.io's `Client`.
// Each side lists the legal moves, picks one and plays it, and starts a new game after each end.
import { deepStrictEqual } from "node:assert";
import { createRng, Session } from "@games/core";
import { type Move, moonchessRules } from "@games/moonchess";
import { compareSteps, loadBoardgameIo } from "./lib/boardgame-io";
import {
  actionOf,
  type MoonchessMove,
  type MoonchessState,
  moonchessGame,
} from "./moonchess/boardgame-io-game";

interface PeerClient {
  getState(): { G: MoonchessState; ctx: { gameover?: { winner?: string } } };
  moves: { move(from: number, to: number): void };
  reset(): void;
}

const COMPARED_GAMES = 200;
const rng = createRng("steps");
let seed = 0;

function playOurs(): number {
  const session = new Session(moonchessRules, { seed: seed++ });
  let steps = 0;
  for (; !session.outcome; steps++) {
    const moves = session.legalActions(steps & 1);
    session.step(moves[rng.int(moves.length)] as Move);
  }
  return steps;
}

/** `watch` gets each list of legal moves and the move picked from it. */
function playPeer(
  client: PeerClient,
  watch?: (moves: MoonchessMove[], picked: MoonchessMove) => void,
): number {
  client.reset();
  for (let steps = 0; ; steps++) {
    const { G, ctx } = client.getState();
    if (ctx.gameover) return steps;
    const moves = moonchessGame.ai.enumerate(G);
    const picked = moves[rng.int(moves.length)] as MoonchessMove;
    watch?.(moves, picked);
    client.moves.move(...picked.args);
  }
}

/** The comparison means nothing unless both play the same game. */
function assertSameRules(client: PeerClient): void {
  for (let game = 0; game < COMPARED_GAMES; game++) {
    const session = new Session(moonchessRules, { seed: game });
    playPeer(client, (moves, picked) => {
      const ours = session.active.flatMap((seat) => session.legalActions(seat));
      deepStrictEqual(moves.map(({ args }) => actionOf(args)).sort(), ours);
      session.step(actionOf(picked.args) as Move);
    });
    const winner = client.getState().ctx.gameover?.winner;
    deepStrictEqual(session.outcome?.winner, winner === undefined ? null : Number(winner));
  }
}

const peer = loadBoardgameIo<{ Client(settings: object): PeerClient }>("client");
const client = peer?.Client({ game: moonchessGame, numPlayers: 2, debug: false });
if (client) assertSameRules(client);
await compareSteps("moonchess", playOurs, client && (() => playPeer(client)));
