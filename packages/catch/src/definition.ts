import type { GameDefinition } from "@games/core";
import { catchBots } from "./bots/catch-bots";
import { treeSearch } from "./bots/tree-search";
import { Controls } from "./controls";
import { catchRules } from "./rules";
import { describeEvent, describeReason, render, WORM_NAMES } from "./text";
import type { CatchTypes } from "./types";

/**
 * Catch whole: its rules, its bots, its pace and controls, a plain-text drawing and its words.
 *
 * @example
 * ```ts
 * import { catchGame } from "@games/catch";
 * import { Session } from "@games/core";
 *
 * const session = new Session(catchGame.rules, { options: { size: 8, rightOfWay: 0 } });
 * session.step("down", "up");
 * console.log(catchGame.render(session.view(null))); // => Right of way: Red for 7 more ticks
 * ```
 */
export const catchGame: GameDefinition<CatchTypes> &
  Required<
    Pick<
      GameDefinition<CatchTypes>,
      | "title"
      | "summary"
      | "botSummaries"
      | "search"
      | "render"
      | "seatNames"
      | "describeEvent"
      | "ticks"
    >
  > & { readonly bots: typeof catchBots } = {
  rules: catchRules,
  title: "Catch",
  summary: "Two worms in real time; the first to touch wins",
  instructions: `Two worms chase each other, and the first whose head touches any part of the other wins. If both touch at once, the one with the right of way wins; it changes hands every 8 ticks. When time is up, it is a draw.
In each tick both choose "left", "down", "up", "right" or "none", which glides on, or stands still if there is no glide. A wall only stops a worm.
A worm may cross itself, unless it is fragile: then that loses. A hidden + square grows the worm that finds it, and a - shortens it.`,
  bots: catchBots,
  botSummaries: {
    easy: "Wanders about",
    normal: "Chases you",
    hard: "Looks ahead and times its approach",
  },
  search: treeSearch,
  ticks: {
    // Eight ticks a second, so the right of way changes once a second.
    interval: 125,
    idle: "none",
    controls({ glide }, bots, played = 0): Controls {
      const controls = new Controls({ glide, bots });
      // Two bots that take turns go on with the one whose turn it was.
      if (played % 2 === 1) controls.beat(...controls.botsDue.map(() => "none" as const));
      return controls;
    },
  },
  render,
  seatNames: () => [...WORM_NAMES],
  describeEvent,
  describeReason,
  hasSecrets: ({ hidden }) => (typeof hidden === "number" ? hidden : hidden.length) > 0,
  openAtEnd: "everyone",
};
