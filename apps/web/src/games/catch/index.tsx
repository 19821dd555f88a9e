import { type CatchTypes, catchBots, catchRules } from "@games/catch";
import { TICK_MS, WORM_NAMES } from "@games/common/catch";
import { createPages } from "../../table/game-pages";
import { Field } from "./field";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play } from "./play";
import { describeTick } from "./words";
import "./catch.css";

/** Catch's pages. */
export const pages = createPages<CatchTypes>({
  id: "catch",
  rules: catchRules,
  seats: WORM_NAMES,
  bots: Object.keys(catchBots),
  pace: TICK_MS,
  hasSecrets: ({ hidden }) => hidden !== 0,
  names: (table) => table.names(WORM_NAMES),
  describe: describeTick,
  form,
  HowToPlay,
  Position: ({ table }) => <Field view={table.session.view(null)} names={WORM_NAMES} />,
  Play,
});
