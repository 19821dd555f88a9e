import { ChessBoard, type MoonchessTypes, moonchessBots, moonchessRules } from "@games/moonchess";
import { createPages } from "../../table/game-pages";
import { Board } from "./board";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play } from "./play";
import { describeLastMove, SEATS } from "./words";
import "./moonchess.css";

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
  form,
  HowToPlay,
  Position: ({ table }) => <Board board={new ChessBoard(table.session.view(null))} />,
  Play,
});
