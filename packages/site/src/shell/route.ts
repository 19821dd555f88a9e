const FORM = "new";

/** In place of a link: the replay of the saved game, whose secrets stay out of the address. */
export const OWN_REPLAY = "replay";

export const ONLINE_PAGES = ["online", "join", "match", "match-replay"] as const;

/** The lobby or, with a game's id as its `name`, that game's form; an invite's code; the id of a match to play or replay. */
export interface OnlineRoute {
  readonly page: (typeof ONLINE_PAGES)[number];
  readonly name: string;
}

/** A page of the site. It lives in the address's fragment, so that a host needs no rewrite rules. */
export type Route =
  | { readonly page: "home" }
  | OnlineRoute
  | { readonly page: "game" | "form"; readonly game: string }
  | { readonly page: "replay"; readonly game: string; readonly link: string };

/** Unlike `decodeURIComponent`, it takes whatever has been typed. */
const decode = (part: string): string => new URLSearchParams(`id=${part}`).get("id") ?? "";

/** The page that `location.hash` stands for. A site's `only` game is its home page. */
export function parseRoute(fragment: string, only?: string): Route {
  const [first = "", link = ""] = fragment.replace(/^#?\/?/, "").split("/", 2);
  const game = decode(first);
  if (game === "") return only ? { page: "game", game: only } : { page: "home" };
  const page = ONLINE_PAGES.find((each) => each === game);
  if (page === "online") return { page, name: decode(link) };
  // Chat programs take the full stop or bracket after a link for part of it.
  const [code = ""] = link.replaceAll("%20", " ").split(/[^\w -]/);
  if (page) return { page, name: code };
  if (link === FORM) return { page: "form", game };
  return link === "" ? { page: "game", game } : { page: "replay", game, link };
}

/** The fragment of a game's or an online page. A replay's link, a code or an id may follow. */
export function makeRoute(page: string, name?: string): string {
  return `#/${(name ? [page, name] : [page]).map(encodeURIComponent).join("/")}`;
}

/** What a page keeps in the tab's history, and so through a reload. */
interface PageState {
  /** The form was reached from its game, to which Back returns. */
  readonly isFromGame?: boolean;
  /** Who played one's own replay, and from whose side it was seen. A link has neither. */
  readonly viewpoint?: { readonly names: readonly string[]; readonly seat: number | null };
  /** How far a replay has come. */
  readonly step?: number;
}

/** The state of the page on show. */
export const pageState = (): PageState => history.state ?? {};

/** Gives a test of whether the player is still on this page. A late answer must not take them from another. */
export function watchPage(): () => boolean {
  const { hash } = location;
  return () => location.hash === hash;
}

/** Goes to a page, and gives it its state. */
export function openPage(route: string, state: PageState): void {
  location.hash = route;
  history.replaceState(state, "");
}

/** Goes from a game to the form for a new one. It is a page of its own, so that Back returns. */
export const openForm = (game: string): void =>
  openPage(makeRoute(game, FORM), { isFromGame: true });

/** Goes from the form to the game, and takes the form out of Back's way. */
export function leaveForm(game: string): void {
  if (pageState().isFromGame) history.back();
  else location.replace(makeRoute(game));
}
