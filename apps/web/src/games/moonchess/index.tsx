import { capitalize } from "@games/common/wording";
import {
  ChessBoard,
  type MoonchessTypes,
  type MoonchessView,
  moonchessGame,
} from "@games/moonchess";
import { withScreens } from "@games/site/internal";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play, Position } from "./play";
import "./moonchess.css";

/** Moonchess, with its form and screens. */
export default withScreens<MoonchessTypes>(moonchessGame, {
  startBots: () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
  nameVariant({ variant }): string {
    if (typeof variant !== "string") return "A custom variant";
    return variant === "moonchess" ? "Standard" : capitalize(variant);
  },
  optionsOf: ({ variant, fen }) => ({ variant, fen }),
  foresee(view, move): MoonchessView {
    const board = new ChessBoard(view);
    board.step([move]);
    return board.view();
  },
  form,
  HowToPlay,
  Position,
  preview: [],
  canFlip: true,
  Play,
  showsTools: true,
});
