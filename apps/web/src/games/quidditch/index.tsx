import { optionsOf, teamStyles } from "@games/boards/internal";
import { type QuidditchTypes, quidditchGame } from "@games/quidditch";
import { withScreens } from "@games/site/internal";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Play, Position } from "./play";
import "./quidditch.css";

const teamColours = new CSSStyleSheet();
teamColours.replaceSync(teamStyles(".team-name .field > span"));
document.adoptedStyleSheets.push(teamColours);

/** Quidditch, with its form and screens. */
export default withScreens<QuidditchTypes>(quidditchGame, {
  seats: [],
  // A new match starts by itself; one that is taken up again waits.
  opensPaused: ({ step }) => step > 0,
  // Also a round without events has its commentary.
  describe: (observation) => quidditchGame.describeStep(observation.events, observation).join(" "),
  optionsOf,
  form,
  HowToPlay,
  Position,
  Play,
});
