import { createRng, pick } from "@games/core";
import { expect, test } from "vitest";
import { plainMoves, randomBoard, randomVariant } from "../fixtures/plain-rules.fixture";
import { ChessBoard } from "../index";
import { readGame } from "../moves/game-state";
import { moveCode, moveName } from "../notation/move-names";
import { Path } from "./path";

const SQUARES = Array.from({ length: 25 }, (_, square) => square);
const EVERY_MOVE = SQUARES.flatMap((from) => SQUARES.map((to) => moveName((from << 5) | to)));
const nameOf = (board) => board.fen.split(" - ")[0];

function pathFrom(board) {
  const game = readGame(board.view());
  const path = new Path(game.set.reach);
  path.begin(game);
  return path;
}

/** Half of the moves take back the mover's last one, so that positions recur. */
function playOn(board, history, rng) {
  const legal = board.legalActions(board.turn);
  const back = history.at(-2)?.replace(/(..)(..)/, "$2$1");
  const move = legal.includes(back) && rng.int(2) === 0 ? back : pick(legal, rng);
  board.step([move]);
  history.push(move);
  return move;
}

test("along random games, a path has the rules' positions, moves, checks and count of plies", {
  tags: "slow",
}, () => {
  const rng = createRng("path");
  let checks = 0;
  for (let game = 0; game < 40; game++) {
    const variant = randomVariant(rng);
    const board = randomBoard(variant, 2 + rng.int(8), rng);
    const path = pathFrom(board);
    for (let ply = 0, history = []; !board.outcome && ply < 20; ply++) {
      const legal = plainMoves(variant, board.fen);
      expect(path.generate(ply)).toBe(legal.length);
      expect(EVERY_MOVE.filter((move) => path.allows(ply, moveCode(move)))).toEqual(legal);
      expect(path.inCheck(ply)).toBe(board.inCheck);
      const move = moveCode(playOn(board, history, rng));
      // It does not look for a check by a piece that the move uncovers.
      if (path.checks(ply, move)) {
        expect(board.inCheck).toBe(true);
        checks++;
      }
      path.play(ply, move);
      const { position, clock } = readGame({ variant, fen: board.fen });
      expect([path.position(ply + 1), path.clock(ply + 1)]).toEqual([position, clock]);
    }
  }
  expect(checks).toBeGreaterThan(10);
});

test("a position repeats on its third occurrence in the game, or its second below the root", () => {
  const rng = createRng("repetition");
  const seen = new Set();
  for (let game = 0; game < 300; game++) {
    const board = randomBoard("moonchess", 2 + rng.int(4), rng);
    const [history, names] = [[], [nameOf(board)]];
    for (let left = rng.int(10); left > 0 && !board.outcome; left--) {
      playOn(board, history, rng);
      names.push(nameOf(board));
    }
    const path = pathFrom(board);
    const root = history.length;
    for (let ply = 0; !board.outcome && ply < 12; ply++) {
      path.play(ply, moveCode(playOn(board, history, rng)));
      const isThird = board.outcome?.reason === "repetition";
      const last = names.lastIndexOf(nameOf(board));
      expect(path.repeats(ply + 1), history.join(" ")).toBe(isThird || last > root);
      seen.add(`${isThird} ${last < 0 ? "new" : last > root ? "below" : "above"}`);
      names.push(nameOf(board));
    }
  }
  expect(seen.size).toBe(5);
});

test("no repetition is seen across a pass", () => {
  const path = pathFrom(new ChessBoard("k4/5/5/5/2S1K w"));
  const moves = [moveCode("e1e2"), moveCode("a5a4"), 0, moveCode("a4a5"), 0];
  for (const [ply, move] of moves.entries()) path.play(ply, move);
  expect([path.position(5), path.repeats(5)]).toEqual([path.position(1), false]);
});
