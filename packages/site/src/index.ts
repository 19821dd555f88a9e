/**
 * A whole site for any games: play at one screen and against bots, saves, replays and links, and a
 * lobby where a game server serves the page. It imports its CSS, so it needs a bundler such as Vite.
 *
 * @module @games/site
 */
import { h, render } from "preact";
import { App } from "./shell/app";
import { type SiteSetup, setUpSite } from "./shell/site";
import { guardAgainstSecondTaps } from "./ui/touch";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/fields.css";
import "./shell/shell.css";
import "./shell/home.css";

export type { Board, SiteGame } from "./board";
export type { GameCard, SiteSetup } from "./shell/site";

/**
 * Starts the site in an element, usually the body. Call it once: the site takes over the page's
 * title, its styles and the fragment of its address.
 *
 * @throws If two games have one id, or an id is a name that the site itself uses.
 */
export function startSite(element: HTMLElement, setup: SiteSetup): void {
  setUpSite(setup);
  guardAgainstSecondTaps();
  render(h(App, null), element);
}
