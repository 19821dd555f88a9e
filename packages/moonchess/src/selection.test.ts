import { Session } from "@games/core";
import { expect, test } from "vitest";
import { ChessBoard, moonchessRules, Searcher, Selection } from "./index";

function start(fen?) {
  const session = new Session(moonchessRules, { options: { fen } });
  return { session, selection: new Selection(session) };
}
const panel = ({ player, state, selected }) => [player.name, state, selected?.square];

test("R6: pressing an own piece selects it, and pressing a box in its move list moves it", () => {
  const { session, selection } = start("k4/5/m4/5/S3K w");
  expect(panel(selection)).toEqual(["Player1", "ready", undefined]);
  expect(selection.press("e1")).toBeNull();
  expect(panel(selection)).toEqual(["Player1", "moving", "e1"]);
  expect(selection.press("a1")).toBeNull();
  expect(panel(selection)).toEqual(["Player1", "moving", "a1"]);
  session.step(selection.press("a3"));
  expect(session.view(null).fen).toBe("k4/5/S4/5/4K b - - 0 1");
  expect(panel(selection)).toEqual(["Player2", "ready", undefined]);
});

test("R6: the status is the player's own", () => {
  const { session, selection } = start("k4/5/m4/5/S3K w");
  const statuses = () => selection.board.players.map(({ status }) => status);
  expect(statuses()).toEqual(["ready", "waiting"]);
  selection.press("a1");
  expect(statuses()).toEqual(["moving", "waiting"]);
  session.step(selection.press("a3"));
  expect(statuses()).toEqual(["waiting", "ready"]);

  const board = new ChessBoard("k4/5/m4/5/S3K w");
  const [first, second] = board.players;
  second.select(board.box("a3"));
  first.select(board.box("a3"));
  expect([first.selected, second.selected]).toEqual([null, null]);
  first.select(board.box("a1"));
  expect(first.status).toBe("moving");
  board.step(["e1e2"]);
  board.step(["a5a4"]);
  expect(first.status).toBe("ready");
});

test("every class prints as what it is", () => {
  const { selection } = start("k4/5/m4/5/S3K w");
  selection.press("a1");
  const { board, player, selected } = selection;
  const things = [
    player,
    selected,
    selected.piece,
    board.box("b3"),
    new Searcher({ megabytes: 1 }),
  ];
  expect(things.map(String)).toEqual([
    "Player1 (moving)",
    "a1 (Player1's Sun)",
    "Player1's Sun",
    "b3 (empty)",
    "Searcher (1 MB, ambition 0)",
  ]);
  expect(String(selection)).toBe(
    `${board}\nPlayer1 (moving): a1 (Player1's Sun) may go to a2 a3 b1 c1 d1`,
  );
});

test.each([
  ["outside the board", ["a2", { x: -1, y: 2 }]],
  ["on an empty box with nothing selected", ["c3"]],
  ["on the other player's piece with nothing selected", ["a4"]],
  ["on a box that is not in the move list", ["a2", "a3"]],
  ["on a piece that is not in the move list", ["a2", "a4"]],
  ["on the selected piece", ["a2", "a2"]],
])("R7: a press %s moves nothing, and the player is ready", (_, places) => {
  const { selection } = start();
  for (const place of places) expect(selection.press(place)).toBeNull();
  expect(panel(selection)).toEqual(["Player1", "ready", undefined]);
  expect(selection.targets).toEqual([]);
});

test("R8: the panel has the turn, the piece and its move list, and the log has each press", () => {
  const { session, selection } = start();
  selection.press("a2");
  expect(selection.selected.piece.name).toBe("Moon");
  expect(selection.targets.map(({ square }) => square)).toEqual(["b1", "b3", "c4", "d5"]);
  session.step(selection.press("b1"));
  selection.press({ x: 7, y: 0 });
  expect(selection.log).toEqual([
    "Player1 is pressing box [0,3]",
    "Player1 is pressing box [1,4]",
    "Player2 is pressing box [7,0]",
  ]);
  expect(session.record().steps).toEqual([["a2b1"]]);
});

test("cancel, an undo and the end of the game each drop the selection", () => {
  const { session, selection } = start();
  selection.press("a2");
  selection.cancel();
  expect(selection.state).toBe("ready");
  session.step("a2b3");
  selection.press("a4");
  session.undo();
  expect(panel(selection)).toEqual(["Player1", "ready", undefined]);
  selection.press("a2");
  session.end({ winner: 1, reason: "resigned" });
  expect(selection.press("b3")).toBeNull();
  expect(selection.state).toBe("ready");
  expect(selection.log).toHaveLength(3);
});

test.each(["f1", "", null, 3, { x: 0.5, y: 0 }, { x: Number.NaN, y: 0 }, {}])(
  "pressing %j is refused and changes nothing",
  (place) => {
    const { selection } = start();
    selection.press("a2");
    expect(() => selection.press(place)).toThrow(expect.objectContaining({ code: "bad-action" }));
    expect([selection.selected.square, selection.log.length]).toEqual(["a2", 1]);
  },
);
