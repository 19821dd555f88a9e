import { type BattleshipTypes, battleshipGame, type Cell } from "@games/battleship";
import type { PositionProps } from "@games/site/internal";
import { withScreens } from "@games/site/internal";
import type { VNode } from "preact";
import { form, labelOf, presetOf } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play } from "./play";
import { ScoresButton } from "./scores";
import { Waters } from "./waters";
import { describeLastStep } from "./words";
import "./battleship.css";
import "./ocean.css";
import "./placing.css";

/** A finished game has no secrets left, so its replay shows both fleets from the start. */
function Position(props: PositionProps<BattleshipTypes>): VNode {
  const { view, names } = props.observation;
  return <Waters view={{ ...view, fleets: (props.last ?? view).fleets }} names={names} />;
}

/** Battleship, with its form and screens. */
export default withScreens<BattleshipTypes>(battleshipGame, {
  pace: 450,
  startBots: () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
  botDelay: ({ view }) => (view.phase === "placing" ? 0 : 450),
  describe: describeLastStep,
  nameVariant: (options) => `${labelOf(presetOf(options) ?? "custom")}, ${options.mode}`,
  optionsOf: (view) => view.options,
  // A shot is marked as called until its answer comes.
  foresee: (view, action) =>
    view.phase === "firing" ? { ...view, pending: [...view.pending, action as Cell] } : view,
  form,
  HowToPlay,
  Position,
  Play,
  Menu: ScoresButton,
});
