// A server takes positions and variants from strangers, so no position may outlast a limit.
import { createRng, Session } from "@games/core";
import { expect, test } from "vitest";
import { randomBoard, randomVariant } from "../fixtures/plain-rules.fixture";
import { ChessBoard, moonchessBots, moonchessRules, Searcher } from "../index";

function crowdedBoards() {
  const rng = createRng("crowded");
  const boards = [
    new ChessBoard("kssSs/ssSsS/sSsSS/SsSsS/sSsSK w"),
    new ChessBoard({ variant: "nova", fen: "kmMmM/mmMmM/MmMmM/mMmMM/MmMMK w" }),
  ];
  while (boards.length < 120) {
    const variant = ["moonchess", "crescent", "nova"][rng.int(6)] ?? randomVariant(rng);
    const board = randomBoard(variant, 16 + rng.int(8), rng);
    if (!board.outcome) boards.push(board);
  }
  return boards;
}

const boards = crowdedBoards();
const searcher = new Searcher({ megabytes: 1 });

test.each([
  [{ nodes: 1 }, 1],
  [{ nodes: 1000 }, 1000],
  [{ milliseconds: 0 }, 512],
  [{ shouldStop: () => true }, 512],
  [{ depth: 1 }, 50_000],
])("on crowded boards, %o gives a legal move within %i nodes", (limits, most) => {
  for (const board of boards) {
    const { move, nodes } = searcher.search(board.view(), limits);
    expect(board.check(board.turn, move), board.fen).toBeNull();
    expect(nodes, board.fen).toBeLessThanOrEqual(most);
  }
});

test("on crowded boards, the bots move", () => {
  for (const board of boards.slice(0, 20)) {
    const { variant, fen } = board.view();
    const turn = new Session(moonchessRules, { seed: 1, options: { variant, fen } }).turn(
      board.turn,
    );
    for (const bot of [moonchessBots.easy(), moonchessBots.expert({ nodes: 2000 })]) {
      expect(board.check(board.turn, bot.choose(turn)), fen).toBeNull();
    }
  }
});
