import { type BattleshipTypes, battleshipGame, type Cell } from "@games/battleship";
import { describeLastStep } from "@games/boards/internal";
import { withScreens } from "@games/site/internal";
import { form, labelOf, presetOf } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play, Position } from "./play";
import { ScoresButton } from "./scores";
import "./battleship.css";

/** Battleship, with its form and screens. */
export default withScreens<BattleshipTypes>(battleshipGame, {
  pace: 450,
  startBots: () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
  botDelay: ({ view }) => (view.phase === "placing" ? 0 : 450),
  peekWarning:
    "The record holds both fleets. If you take it now, the high scores mark a win “with hints”.",
  describe: describeLastStep,
  nameVariant: (options) => `${labelOf(presetOf(options) ?? "custom")}, ${options.mode}`,
  optionsOf: (view) => view.options,
  // A shot is marked as called until its answer comes.
  foresee: (view, action) =>
    view.phase === "firing" ? { ...view, pending: [...view.pending, action as Cell] } : view,
  form,
  HowToPlay,
  Position,
  // The chosen fleet, in a sample layout.
  preview: ["auto", "auto"],
  Play,
  Menu: ScoresButton,
});
