import { startSite } from "@games/site";
import { battleshipCard } from "./games/battleship/card";
import { catchCard } from "./games/catch/card";
import { moonchessCard } from "./games/moonchess/card";
import { quidditchCard } from "./games/quidditch/card";
import "./games/accents.css";

startSite(document.body, {
  games: [battleshipCard, catchCard, moonchessCard, quidditchCard],
  icon: "favicon.svg",
  tagline: "Take on a friend at one screen, or a bot from easy to expert. No account, no waiting.",
});
