/** Its address holds no second scheme, so that `[URL](URL)` is one link, and the search is linear. */
const LINK =
  /(https?:\/\/(?:(?!https?:\/\/)[^#\s])+)#\/(?:join\/([a-z\d]+(?:-[a-z\d]+)*)|match\/([a-z\d]+))/i;

/**
 * Takes apart an invite's link, `URL#/join/CODE`, or a match's, `URL#/match/ID`. The link may stand
 * among words. It returns `null` for text without one.
 */
export function parseLink(
  link: string,
): { url: string; invite: string | null; id: string | null } | null {
  const parts = LINK.exec(link);
  return parts && { url: parts[1] as string, invite: parts[2] ?? null, id: parts[3] ?? null };
}

/** The code or the id in a link. Other text is taken to be one already. */
export function codeOf(text: string): string {
  const link = parseLink(String(text));
  return link?.invite ?? link?.id ?? text;
}

/** A server's address as its site's: `http` or `https`, up to the last slash. */
export function siteOf(url: string): string {
  const address = url.trim().replace(/[?#].*|index\.html(?![^?#])/g, "");
  const withScheme = /^\w+:\/\//.test(address) ? address : `http://${address}`;
  return withScheme.replace(/^ws/i, "http").replace(/\/?$/, "/");
}
