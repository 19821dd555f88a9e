import { type CatchTypes, catchGame } from "@games/catch";
import { withScreens } from "@games/site/internal";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play, Position } from "./play";
import "./catch.css";

/** Catch, with its form and screens. */
export default withScreens<CatchTypes>(catchGame, {
  startBots: () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
  opensPaused: () => true,
  nameVariant: ({ glide, fragile }) =>
    `${glide ? "Glide" : "No glide"}${fragile ? ", fragile" : ""}`,
  optionsOf: ({ size, glide, fragile, maxTicks, found, hiddenLeft }) => ({
    size,
    glide,
    fragile,
    maxTicks,
    hidden: found.length + hiddenLeft,
  }),
  form,
  HowToPlay,
  Position,
  preview: [],
  Play,
});
