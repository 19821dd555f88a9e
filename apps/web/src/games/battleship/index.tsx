import {
  type BattleshipTypes,
  type BattleshipView,
  battleshipBots,
  battleshipModes,
  battleshipRules,
} from "@games/battleship";
import { MODE_NOTES } from "@games/common/battleship";
import { capitalize } from "@games/common/wording";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { createPages } from "../../table/game-pages";
import type { Table } from "../../table/table";
import { randomDraft } from "./draft";
import { Ocean } from "./ocean";
import { Options } from "./options";
import { Play } from "./play";
import { ScoresButton } from "./scores";
import { Waters } from "./waters";
import { describeLastStep, SEATS } from "./words";
import "./battleship.css";
import "./ocean.css";
import "./placing.css";

function HowToPlay(): VNode {
  return (
    <>
      <p>
        Hide your fleet, then take turns to fire at the other's. Each shot is answered miss, hit or
        sunk. The first to sink every ship wins.
      </p>
      <ul>
        {battleshipModes.map((mode) => (
          <li key={mode}>
            <strong>{capitalize(mode)}.</strong> {MODE_NOTES[mode]}.
          </li>
        ))}
      </ul>
      <p>
        Drag your ships onto the board and click one to turn it, or lay them out at random. Then
        click a square to fire.
      </p>
      <p>
        By keyboard, the arrows move, <kbd>Enter</kbd> places a ship, picks one up or fires, and{" "}
        <kbd>R</kbd> turns a ship.
      </p>
    </>
  );
}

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

/** The chosen board, with the chosen fleet in a sample layout. */
function Preview({ table: { options } }: { table: Table<BattleshipTypes> }): VNode {
  const draft = useMemo(() => randomDraft(options, "preview"), [options]);
  return (
    <Ocean label="A sample fleet" options={options} ships={draft.filter((ship) => ship !== null)} />
  );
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
  Options,
  HowToPlay,
  Position,
  Preview,
  Play,
  Menu: ScoresButton,
});
