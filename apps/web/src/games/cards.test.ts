import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { expect, test } from "vitest";
import { battleshipCard } from "./battleship/card";
import { catchCard } from "./catch/card";
import { moonchessCard } from "./moonchess/card";
import { quidditchCard } from "./quidditch/card";

test.each([
  [battleshipCard, battleshipGame],
  [catchCard, catchGame],
  [moonchessCard, moonchessGame],
  [quidditchCard, quidditchGame],
])("the card of $0.title has its definition's words", (card, { rules, title, summary }) => {
  expect(card).toMatchObject({ id: rules.id, title, summary });
});
