import { VARIANT_NOTES } from "@games/common/moonchess";
import { capitalize } from "@games/common/wording";
import {
  ChessBoard,
  type MoonchessTypes,
  moonchessBots,
  moonchessRules,
  moonchessVariants,
  type VariantName,
} from "@games/moonchess";
import type { VNode } from "preact";
import { createPages } from "../../table/game-pages";
import type { OptionsProps } from "../../table/web-game";
import { Choice, TextField } from "../../ui/fields";
import { Piece } from "./art";
import { Board } from "./board";
import { Play } from "./play";
import { describeLastMove, SEATS } from "./words";
import "./moonchess.css";

function Options({ setup, onChange }: OptionsProps<MoonchessTypes>): VNode {
  const { variant = "moonchess", fen = "" } = setup;
  const name = typeof variant === "string" ? variant : undefined;
  const names = Object.keys(moonchessVariants) as VariantName[];
  return (
    <>
      <Choice
        label="Variant"
        choices={names.map((choice) => [choice, capitalize(choice)])}
        value={name}
        onChange={(choice) => onChange({ variant: choice })}
      >
        <p class="hint">{name ? VARIANT_NOTES[name] : "The last game's own variant"}</p>
      </Choice>
      <details open={fen !== "" || undefined}>
        <summary>Starting position</summary>
        <TextField
          label="FEN"
          placeholder={name && moonchessVariants[name].start}
          value={fen}
          onChange={(text) => onChange({ variant, fen: text.trim() ? text : undefined })}
        />
      </details>
    </>
  );
}

function HowToPlay(): VNode {
  return (
    <>
      <p>Pin the other Star: a player who has no legal move loses, in check or not.</p>
      <ul class="piece-guide">
        <li>
          <Piece kind="sun" seat={0} /> A Sun slides in straight lines.
        </li>
        <li>
          <Piece kind="moon" seat={0} /> A Moon slides diagonally.
        </li>
        <li>
          <Piece kind="star" seat={0} /> The Star takes one step any way, and may not be left under
          attack.
        </li>
      </ul>
      <p>
        No piece hops. It is a draw when a position comes three times, after 50 plies without a
        capture, or when only the Stars are left.
      </p>
      <ul>
        <li>
          <strong>Crescent.</strong> {VARIANT_NOTES.crescent}.
        </li>
        <li>
          <strong>Nova.</strong> {VARIANT_NOTES.nova}.
        </li>
      </ul>
      <p>
        Click a piece and then a marked box, or drag it. By keyboard, the arrows move,{" "}
        <kbd>Enter</kbd> presses and <kbd>Esc</kbd> lets go.
      </p>
    </>
  );
}

/** Moonchess's pages. */
export const pages = createPages<MoonchessTypes>({
  id: "moonchess",
  rules: moonchessRules,
  seats: SEATS,
  bots: Object.keys(moonchessBots),
  pace: 900,
  hasSecrets: () => false,
  names: (table) => table.names(SEATS),
  describe: describeLastMove,
  toSetup: ({ variant, fen }) =>
    fen === moonchessRules.parseOptions({ variant }).fen ? { variant } : { variant, fen },
  Options,
  HowToPlay,
  Position: ({ table }) => <Board board={new ChessBoard(table.session.view(null))} />,
  Play,
});
