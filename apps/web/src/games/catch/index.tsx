import { type CatchTypes, catchGame } from "@games/catch";
import { createPages } from "../../table/game-pages";
import { Field } from "./field";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play } from "./play";
import { TICK_MS, WORM_NAMES } from "./words";
import "./catch.css";

/** Catch's pages. */
export const pages = createPages<CatchTypes>({
  ...catchGame,
  seats: WORM_NAMES,
  pace: TICK_MS,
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
  Position: ({ observation }) => <Field view={observation.view} names={observation.names} />,
  Play,
});
