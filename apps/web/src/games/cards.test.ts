import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { expect, test } from "vitest";
import { cards } from "./cards";

test("the cards have their definitions' words", () => {
  const games = [battleshipGame, catchGame, moonchessGame, quidditchGame];
  expect(cards).toMatchObject(
    games.map(({ rules, title, summary }) => ({ id: rules.id, title, summary })),
  );
});
