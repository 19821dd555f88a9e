import { Session } from "@games/core";
import { expect, test } from "vitest";
import { moonchessGame } from "./index";

const names = ["Ann", "Bo"];
const start = (fen) => new Session(moonchessGame.rules, { options: { fen } });

test("the drawing shows the board and whose move it is", () => {
  expect(moonchessGame.render(start("k3S/5/5/M4/4K b").view(null)).split("\n")).toEqual([
    "5 k . . . S",
    "4 . . . . .",
    "3 . . . . .",
    "2 M . . . .",
    "1 . . . . K",
    "  a b c d e",
    "Player 2 (small letters) to move, in check",
  ]);
});

test("a move is told with its capture and its check, and the end by its reason", () => {
  const session = start("k3s/5/1K3/5/4S w");
  const audience = { seat: null, names, step: 1 };
  const lines = session.step("e1e5").map((event) => moonchessGame.describeEvent(event, audience));
  expect(lines).toEqual(["Ann: Sun e1e5, takes a Sun, check", null]);
  const why = (winner, reason) => moonchessGame.describeReason({ winner, reason }, names);
  expect(why(0, "stalemate")).toBe("stalemate, Bo has no move");
  expect(why(null, "move-limit")).toBe("50 plies without a capture");
  expect(why(1, "resigned")).toBeNull();
});

test.each(["moonchess", "crescent"])("a bare Star cannot win in %s, and a Moon can", (variant) => {
  const canWin = (fen) => {
    const view = new Session(moonchessGame.rules, { options: { variant, fen } }).view(null);
    return [0, 1].map((seat) => moonchessGame.canWin(view, seat));
  };
  expect(canWin("k4/5/5/5/1S2K w")).toEqual([true, false]);
  expect(canWin("k3m/5/5/5/4K b")).toEqual([false, true]);
});

test("in nova a bare Star can win, by taking the last piece with stalemate", () => {
  const options = { variant: "nova", fen: "k4/1s3/1K3/5/5 w" };
  const session = new Session(moonchessGame.rules, { options });
  expect(moonchessGame.canWin(session.view(null), 0)).toBe(true);
  session.step("b3b4");
  expect(session.outcome).toEqual({ winner: 0, reason: "stalemate" });
});
