import type { VNode } from "preact";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { makeRoute } from "./route";
import { hasServer, site } from "./site";

/** The first page: a card for each game. */
export function Home(): VNode {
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
                <strong>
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
