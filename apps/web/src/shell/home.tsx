import type { VNode } from "preact";
import { GAMES } from "../games/list";
import { Icon } from "../ui/icon";
import { hasServer } from "./has-server";
import { makeRoute } from "./route";

/** The first page: a card for each game. */
export function Home(): VNode {
  return (
    <div class="home">
      <header>
        <h1>What shall we play?</h1>
        <p class="lead">
          Take on a friend at one screen, or a bot from easy to expert. No account, no waiting.
        </p>
        {hasServer && (
          <a class="button is-primary" href={makeRoute("online")}>
            <Icon name="globe" />
            Play online
          </a>
        )}
      </header>
      <ul>
        {GAMES.map(({ id, title, summary, Cover }) => (
          <li key={id} data-game={id}>
            <a class="game-card card" href={makeRoute(id)}>
              <svg viewBox="0 0 500 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
                <Cover />
              </svg>
              <div>
                <h2>{title}</h2>
                <p class="summary">{summary}.</p>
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
