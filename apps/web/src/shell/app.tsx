import type { VNode } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { findGame } from "../games/list";
import { Button } from "../ui/button";
import { useWindowEvent } from "../ui/focus";
import { Message } from "../ui/message";
import { messageOf, Notices } from "../ui/notices";
import { usePromise } from "../ui/use-promise";
import { type GameCard, loadCode, loadGame } from "./game-card";
import { hasServer } from "./has-server";
import { Home } from "./home";
import { Masthead } from "./masthead";
import { usePageTitle } from "./page-title";
import { type OnlineRoute, parseRoute, type Route } from "./route";

/** The whole site. */
export function App(): VNode {
  const [fragment, setFragment] = useState(location.hash);
  useWindowEvent("hashchange", () => {
    // As after a page load, the keyboard starts afresh, and the new page may take the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    scrollTo(0, 0);
    setFragment(location.hash);
  });
  const route = parseRoute(fragment);
  const game = "game" in route ? findGame(route.game) : undefined;

  return (
    <>
      <Masthead current={"name" in route ? "online" : game?.id} />
      <Notices />
      <main>
        {route.page === "home" && <Home />}
        {"game" in route && !game && (
          <Message title="No such page" text="Check the address, or start from the home page." />
        )}
        {game && <Game key={fragment} game={game} route={route} />}
        {"name" in route &&
          (hasServer ? (
            <Online key={fragment} route={route} />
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

function Game({ game, route }: { game: GameCard; route: Route }): VNode {
  usePageTitle(game.title, game.id);
  return (
    <Lazy load={() => loadGame(game)}>
      {({ Game, Replay }) =>
        route.page === "replay" ? (
          <Replay link={route.link} />
        ) : (
          <Game isSettingUp={route.page === "form"} />
        )
      }
    </Lazy>
  );
}

function Online({ route }: { route: OnlineRoute }): VNode {
  return (
    <Lazy load={() => loadCode(() => import("../online"))}>
      {({ OnlinePage }) => <OnlinePage route={route} />}
    </Lazy>
  );
}

/** A page whose code is fetched first. If that or its drawing fails, it offers a reload. */
function Lazy<Code>(props: { load(): Promise<Code>; children(code: Code): VNode }): VNode {
  const { value, error: loadError } = usePromise(props.load);
  const [drawError] = useErrorBoundary(reportError);
  const error: unknown = loadError ?? drawError;
  if (error) {
    return (
      <Message title="Something went wrong" text={messageOf(error)}>
        <Button label="Reload" look="primary" onClick={() => location.reload()} />
      </Message>
    );
  }
  return value ? props.children(value) : <p class="loading">Loading…</p>;
}
