import { startSite } from "@games/site";
import { cards } from "./games/cards";
import "./games/accents.css";

startSite(document.body, {
  games: cards,
  icon: "favicon.svg",
  tagline: "Take on a friend at one screen, or a bot from easy to expert. No account, no waiting.",
});
