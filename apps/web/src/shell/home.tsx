import { CATALOGUE, GAME_IDS } from "@games/common/catalogue";
import type { VNode } from "preact";
import { Icon } from "../ui/icon";
import { Cover } from "./cover";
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
      </header>
      <ul>
        {GAME_IDS.map((game) => (
          <li key={game} data-game={game}>
            <a class="game-card card" href={makeRoute(game)}>
              <Cover game={game} />
              <div>
                <h2>{CATALOGUE[game].title}</h2>
                <p class="summary">{CATALOGUE[game].summary}.</p>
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
