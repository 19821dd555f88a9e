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
