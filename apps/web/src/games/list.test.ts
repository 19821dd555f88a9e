import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { expect, test } from "vitest";
import { findGame } from "./list";

test.each([battleshipGame, catchGame, moonchessGame, quidditchGame])(
  "the card of $title has its definition's words",
  ({ rules, title, summary }) => {
    expect(findGame(rules.id)).toMatchObject({ title, summary });
  },
);
