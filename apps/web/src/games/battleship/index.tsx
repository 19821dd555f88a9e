import {
  type BattleshipTypes,
  type BattleshipView,
  battleshipBots,
  battleshipRules,
} from "@games/battleship";
import type { VNode } from "preact";
import { createPages } from "../../table/game-pages";
import type { Table } from "../../table/table";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play } from "./play";
import { ScoresButton } from "./scores";
import { Waters } from "./waters";
import { describeLastStep, SEATS } from "./words";
import "./battleship.css";
import "./ocean.css";
import "./placing.css";

/** A finished game has no secrets left, so its replay shows both fleets from the start. */
function Position({
  table,
  last,
}: {
  table: Table<BattleshipTypes>;
  last?: BattleshipView;
}): VNode {
  const view = table.session.view(null);
  return <Waters view={{ ...view, fleets: (last ?? view).fleets }} names={SEATS} />;
}

/** Battleship's pages. */
export const pages = createPages<BattleshipTypes>({
  id: "battleship",
  rules: battleshipRules,
  seats: SEATS,
  bots: Object.keys(battleshipBots),
  pace: 450,
  hasSecrets: () => true,
  names: (table) => table.names(SEATS),
  describe: describeLastStep,
  form,
  HowToPlay,
  Position,
  Play,
  Menu: ScoresButton,
});
