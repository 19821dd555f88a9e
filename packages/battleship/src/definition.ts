import type { GameDefinition } from "@games/core";
import { battleshipBots } from "./bots/battleship-bots";
import { battleshipRules } from "./rules";
import { describeEvent, render } from "./text";
import type { BattleshipTypes } from "./types";

/**
 * Battleship whole: its rules, its bots, a plain-text drawing and its events in words.
 *
 * @example
 * ```ts
 * import { battleshipGame } from "@games/battleship";
 * import { Session } from "@games/core";
 *
 * const session = new Session(battleshipGame.rules, { seed: 7 });
 * for (const action of ["auto", "auto", "E5"] as const) session.step(action);
 * console.log(battleshipGame.render(session.view(1))); // => Your turn to fire.
 * ```
 */
export const battleshipGame: GameDefinition<BattleshipTypes> &
  Required<
    Pick<
      GameDefinition<BattleshipTypes>,
      "title" | "summary" | "botSummaries" | "render" | "seatNames" | "describeEvent"
    >
  > & { readonly bots: typeof battleshipBots } = {
  rules: battleshipRules,
  title: "Battleship",
  summary: "Find and sink the hidden fleet",
  instructions: `Each player hides a fleet, and the first to sink the other's wins. A square is a column and a row: A1 is top left.
Place your ships in order, each by its first square, as in "B7 across" or "B7 down", or all at random with "auto". Ships never overlap. Unless the options let them touch, they may not meet even at a corner.
Then fire by naming a square, as in "B7". The answer is miss, hit, or sunk with the ship's name. You fire one shot a turn; in streak mode, again after each hit; and in salvo mode, one for each of your ships afloat, all answered together.`,
  bots: battleshipBots,
  botSummaries: {
    easy: "Fires at random",
    normal: "Follows up its hits",
    hard: "Hunts on a checkerboard",
    expert: "Weighs every place a ship could be",
  },
  render,
  seatNames: () => ["Player 1", "Player 2"],
  describeEvent,
  describeReason: ({ reason }) => (reason === "sunk" ? "the whole fleet is sunk" : null),
  hasSecrets: () => true,
  openAtEnd: "everyone",
  clocksRun: ({ phase }) => phase !== "placing",
};
