import type { VNode } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { useWindowEvent } from "../ui/focus";
import { Loaded } from "../ui/loaded";
import { Message } from "../ui/message";
import { messageOf, Notices } from "../ui/notices";
import { Home } from "./home";
import { Masthead } from "./masthead";
import { parseRoute, type Route } from "./route";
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
  const game = "game" in route ? findCard(route.game) : undefined;

  return (
    <>
      <Masthead current={"name" in route ? "online" : game?.id} />
      <Notices />
      <main>
        {route.page === "home" && <Home />}
        {"game" in route && !game && (
          <Message title="No such page" text="Check the address, or start from the home page." />
        )}
        {game && <Game key={fragment} card={game} route={route} />}
        {"name" in route &&
          (hasServer ? (
            <Lazy key={fragment} load={() => loadCode(import("../online"))}>
              {({ OnlinePage }) => <OnlinePage route={route} />}
            </Lazy>
          ) : (
            <Message
              title="No online play here"
              text="This copy of the site has no game server behind it."
            />
          ))}
      </main>
    </>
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
