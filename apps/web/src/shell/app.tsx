import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { findGame } from "../games/list";
import { Button } from "../ui/button";
import { useWindowEvent } from "../ui/focus";
import { Message } from "../ui/message";
import { messageOf, Notices } from "../ui/notices";
import { usePromise } from "../ui/use-promise";
import { type GameCard, loadGame } from "./game-card";
import { Home } from "./home";
import { Masthead } from "./masthead";
import { parseRoute, type Route } from "./route";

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

  useLayoutEffect(() => {
    document.title = game ? `${game.title} · Games` : "Games";
    document.body.dataset.game = game?.id ?? "";
  }, [game]);

  return (
    <>
      <Masthead current={game?.id} />
      <Notices />
      <main>
        {route.page === "home" && <Home />}
        {"game" in route && !game && (
          <Message title="No such page" text="Check the address, or start from the home page." />
        )}
        {game && <Game key={fragment} game={game} route={route} />}
      </main>
    </>
  );
}

function Game({ game, route }: { game: GameCard; route: Route }): VNode {
  const { value: pages, error: loadError } = usePromise(() => loadGame(game));
  const [drawError] = useErrorBoundary(reportError);
  const error: unknown = loadError ?? drawError;
  if (error) {
    return (
      <Message title="Something went wrong" text={messageOf(error)}>
        <Button label="Reload" look="primary" onClick={() => location.reload()} />
      </Message>
    );
  }
  if (!pages) return <p class="loading">Loading…</p>;
  if (route.page === "replay") return <pages.Replay link={route.link} />;
  return <pages.Game isSettingUp={route.page === "form"} />;
}
