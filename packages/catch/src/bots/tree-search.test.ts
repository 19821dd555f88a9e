import { createMctsBot, play, Session } from "@games/core";
import { expect, test } from "vitest";
import { catchGame } from "../definition";

test("with Catch's evaluation, the tree search beats the chaser from either seat", {
  tags: "slow",
}, async () => {
  const { rules, search, bots } = catchGame;
  let wins = 0;
  for (let seed = 0; seed < 4; seed++) {
    const players = [bots.normal(), bots.normal()];
    players[seed % 2] = createMctsBot(rules, search);
    const session = new Session(rules, { seed, options: { maxTicks: 200 } });
    if ((await play(session, players)).winner === seed % 2) wins++;
  }
  expect(wins).toBe(4);
});
