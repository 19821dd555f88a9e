import { type GameId, isGameId } from "@games/common/catalogue";

/** A page of the site. It lives in the address's fragment, so that a host needs no rewrite rules. */
type Route =
  | { readonly page: "home" | "missing" }
  | { readonly page: "game"; readonly game: GameId }
  | { readonly page: "replay"; readonly game: GameId; readonly link: string };

/** The page that `location.hash` stands for. */
export function parseRoute(fragment: string): Route {
  const [game = "", link = ""] = fragment.replace(/^#?\/?/, "").split("/", 2);
  if (game === "") return { page: "home" };
  if (!isGameId(game)) return { page: "missing" };
  return link === "" ? { page: "game", game } : { page: "replay", game, link };
}

/** The fragment of a game's page or, with a link, of a replay. */
export function makeRoute(game: GameId, link?: string): string {
  return link ? `#/${game}/${link}` : `#/${game}`;
}
