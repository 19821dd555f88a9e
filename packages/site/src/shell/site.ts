import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SiteGame } from "../board";
import { ONLINE_PAGES } from "./route";

/** A game whose code is fetched when it is first opened. */
export interface GameCard {
  /** Its ruleset's id. */
  readonly id: string;
  readonly title: string;
  readonly summary?: string;
  /** Usually `() => import("./game")`. */
  load(): Promise<{ readonly default: SiteGame }>;
}

/** What a site is made of. */
export interface SiteSetup {
  /** The games, in the order of the menus. */
  readonly games: readonly (SiteGame | GameCard)[];
  /** The site's name, in its masthead and on the browser's tab. By default a lone game's title, or "Games". */
  readonly title?: string;
  /** The address of a small picture, shown before that name. */
  readonly icon?: string;
  /** The line under the home page's heading. */
  readonly tagline?: string;
}

/** A card with a picture for the home page, 500 by 400. */
export interface CoveredCard extends GameCard {
  readonly Cover?: FunctionComponent;
}

/** A game's id is also its route and its key in storage. */
const TAKEN_IDS: readonly string[] = [...ONLINE_PAGES, "drafts", "theme"];

/** Whether a game server serves this page. It says so in a tag, which a static host's copy lacks. */
export const hasServer = document.querySelector('meta[name="games-server"]') !== null;

/** What `startSite` was given. A page has one site, as it has one address. */
export let site: Omit<SiteSetup, "games"> & {
  title: string;
  games: readonly CoveredCard[];
  /** The game of a site that has no other. It takes the place of the home page. */
  only?: GameCard;
};

/** Checks the setup, and makes it this page's. */
export function setUpSite(setup: SiteSetup): void {
  const games = setup.games.map((game) => ("rules" in game ? cardOf(game) : game));
  for (const [index, { id }] of games.entries()) {
    if (TAKEN_IDS.includes(id)) throw new Error(`The site itself uses the id "${id}".`);
    if (games.findIndex((game) => game.id === id) < index) {
      throw new Error(`Two games have the id "${id}".`);
    }
  }
  const only = games.length === 1 ? games[0] : undefined;
  site = { ...setup, title: setup.title ?? only?.title ?? "Games", games, only };
  document.title = site.title;
}

function cardOf(game: SiteGame): GameCard {
  const { rules, title = rules.id, summary } = game;
  return { id: rules.id, title, summary, load: async () => ({ default: game }) };
}

/** The card of the game that has this id. */
export function findCard(id: string): GameCard | undefined {
  return site.games.find((card) => card.id === id);
}

/** A card's game, fetched on first use. */
export async function loadGame(card: GameCard): Promise<SiteGame> {
  return (await loadCode(card.load())).default;
}

/** Words the failure of an `import()` for a player. */
export function loadCode<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause: unknown) => {
    throw new Error("The game could not be loaded. Check your connection, and reload.", { cause });
  });
}

/** Names the browser's tab, and gives the page a game's colour, while the component is up. */
export function usePageTitle(title: string, game = ""): void {
  useLayoutEffect(() => {
    document.title = title === site.title ? title : `${title} · ${site.title}`;
    document.body.dataset.game = game;
    return () => {
      document.title = site.title;
      document.body.dataset.game = "";
    };
  }, [title, game]);
}
