import { ChessBoard, type MoonchessTypes, moonchessGame } from "@games/moonchess";
import { createPages } from "../../table/game-pages";
import { Board } from "./board";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play } from "./play";
import { SEATS } from "./words";
import "./moonchess.css";

/** Moonchess's pages. */
export const pages = createPages<MoonchessTypes>({
  ...moonchessGame,
  seats: SEATS,
  pace: 900,
  startBots: () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
  botDelay: () => 450,
  form,
  HowToPlay,
  Position: ({ observation }) => <Board board={new ChessBoard(observation.view)} />,
  Play,
});
