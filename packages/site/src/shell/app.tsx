import type { VNode } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { useWindowEvent } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { messageOf, Notices } from "../ui/notices";
import { Masthead } from "./masthead";
import { Loaded, Message } from "./message";
import { makeRoute, parseRoute, type Route } from "./route";
import { findCard, type GameCard, hasServer, loadCode, loadGame, site, usePageTitle } from "./site";

/** The whole site. */
export function App(): VNode {
  const [fragment, setFragment] = useState(location.hash);
  useWindowEvent("hashchange", () => {
    // As after a page load, the keyboard starts afresh, and the new page may take the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    scrollTo(0, 0);
    setFragment(location.hash);
  });
  const route = parseRoute(fragment, site.only?.id);
  const current = "name" in route ? "online" : "game" in route ? route.game : undefined;
  return (
    <>
      <Masthead current={current} />
      <Notices />
      <main>
        <Page key={fragment} route={route} />
      </main>
    </>
  );
}

function Page({ route }: { route: Route }): VNode {
  if (route.page === "home") return <Home />;
  if ("game" in route) {
    const card = findCard(route.game);
    if (card) return <Game card={card} route={route} />;
    return <Message title="No such page" text="Check the address, or start from the home page." />;
  }
  if (!hasServer) {
    const text = "This copy of the site has no game server behind it.";
    return <Message title="No online play here" text={text} />;
  }
  return (
    <Lazy load={() => loadCode(import("../online"))}>
      {({ OnlinePage }) => <OnlinePage route={route} />}
    </Lazy>
  );
}

function Game({ card, route }: { card: GameCard; route: Route }): VNode {
  usePageTitle(card.title, card.id);
  return (
    <Lazy load={() => Promise.all([loadGame(card), loadCode(import("../play"))])}>
      {([game, { GamePage }]) => <GamePage definition={game} route={route} />}
    </Lazy>
  );
}

/** A page whose code is fetched first. If that or its drawing fails, it offers a reload. */
function Lazy<Code>(props: { load(): Promise<Code>; children(code: Code): VNode }): VNode {
  const [error] = useErrorBoundary(reportError);
  const failure = "Something went wrong";
  const way = <Button label="Reload" look="primary" onClick={() => location.reload()} />;
  if (!error) return <Loaded failure={failure} way={way} {...props} />;
  return <Message title={failure} text={messageOf(error)} way={way} />;
}

/** The first page: a card for each game. */
function Home(): VNode {
  return (
    <div class="home">
      <header>
        <h1>What shall we play?</h1>
        <p class="lead">{site.tagline ?? "Take on a friend at one screen, or a bot."}</p>
        {hasServer && (
          <Button label="Play online" icon="globe" look="primary" to={makeRoute("online")} />
        )}
      </header>
      <ul style={{ "--columns": Math.min(site.games.length, 4) }}>
        {site.games.map(({ id, title, summary, Cover }) => (
          <li key={id} data-game={id}>
            <a class="game-card card" href={makeRoute(id)}>
              {Cover && (
                <svg viewBox="0 0 500 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
                  <Cover />
                </svg>
              )}
              <div>
                <h2>{title}</h2>
                <p class="summary">{summary?.replace(/[^.!?]$/, "$&.")}</p>
                <strong class="abreast">
                  Play <Icon name="right" />
                </strong>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <footer class="hint">Your games stay in this browser, and go on where you left them.</footer>
    </div>
  );
}
