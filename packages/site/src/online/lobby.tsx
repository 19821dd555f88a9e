import { type HostedGame, type MatchSummary, parseLink } from "@games/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { makeRoute, watchPage } from "../shell/route";
import { usePageTitle } from "../shell/site";
import { DraftOwner, useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { inPage, TextField } from "../ui/fields";
import { useInterval, useWindowEvent } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { messageOf } from "../ui/notices";
import { guestClient, NameField } from "./guest";
import { describeProgress, describeRivals } from "./words";

/** The lists are fetched again after this many milliseconds, while the page is in sight. */
const REFRESH = 5000;

interface Lists {
  readonly games: readonly HostedGame[];
  readonly mine: readonly MatchSummary[];
  readonly watchable: readonly MatchSummary[];
}

/** Starts a match, joins one by its code, and lists this player's matches and the public ones. */
export function Lobby(): VNode {
  const { lists, problem } = useLists();
  usePageTitle("Play online");

  function listMatches(title: string, empty: string, matches: Lists["mine"]): VNode {
    return (
      <section class="card stack" aria-label={title}>
        <h2>{title}</h2>
        {matches.length === 0 && <p class="hint">{empty}</p>}
        <ul class="links">
          {matches.map((match) => {
            const game = lists?.games.find(({ id }) => id === match.game);
            const rivals = describeRivals(match);
            return (
              <li key={match.id} data-game={match.game}>
                <a href={makeRoute("match", match.id)}>
                  <strong>{game?.title ?? match.game}</strong>{" "}
                  <span class="hint">
                    {match.seat !== null && rivals ? `With ${rivals}` : rivals}
                  </span>{" "}
                  <span class="progress">{describeProgress(match)}</span>
                </a>
              </li>
            );
          })}
        </ul>
      </section>
    );
  }

  return (
    <div class="lobby">
      <h1>Play online</h1>
      <div class="stack">
        <section class="card stack" aria-label="New game">
          <h2>New game</h2>
          <NameField />
          <ul class="links">
            {lists?.games.map(({ id, title, summary }) => (
              <li key={id} data-game={id}>
                <a href={makeRoute("online", id)}>
                  <strong>{title}</strong> <span class="hint">{summary}</span>
                  <Icon name="right" />
                </a>
              </li>
            ))}
          </ul>
          {problem && <p class="problem">{problem}</p>}
        </section>
        <DraftOwner value="lobby">
          <CodeForm />
        </DraftOwner>
      </div>
      {lists && (
        <div class="stack">
          {listMatches("My games", "You have no games yet.", lists.mine)}
          {listMatches("Games to watch", "No public game is being played.", lists.watchable)}
        </div>
      )}
    </div>
  );
}

function useLists(): { lists?: Lists; problem?: string } {
  const [state, setState] = useState<{ lists?: Lists; problem?: string }>({});
  const isFetching = useRef(false);
  async function refresh(): Promise<void> {
    if (isFetching.current || document.hidden) return;
    isFetching.current = true;
    const client = guestClient();
    const hosted = state.lists?.games ?? client.games();
    await Promise.all([hosted, client.myMatches(), client.publicMatches()]).then(
      ([games, mine, watchable]) => setState({ lists: { games, mine, watchable } }),
      (error: unknown) => setState(({ lists }) => ({ lists, problem: messageOf(error) })),
    );
    isFetching.current = false;
  }
  useLayoutEffect(() => void refresh(), []);
  useInterval(refresh, REFRESH);
  useWindowEvent("visibilitychange", refresh);
  return state;
}

function CodeForm(): VNode {
  const [code, setCode] = useDraft("code", "", (stored) => stored.text(0, 400));
  const [problem, setProblem] = useState<string>();

  function type(text: string): void {
    setCode(text);
    setProblem(undefined);
  }

  async function follow(): Promise<void> {
    const link = parseLink(code);
    const invite = link?.invite ?? code.trim();
    try {
      if (!invite) throw new Error("Type the code that your friend sent you.");
      const isStillHere = watchPage();
      const { id } = await guestClient().lookUp(code.trim());
      if (!isStillHere()) return;
      setCode("");
      location.hash =
        link?.id || invite === id ? makeRoute("match", id) : makeRoute("join", invite);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form class="card stack" aria-label="Join a friend" onSubmit={inPage(follow)}>
      <h2>Join a friend</h2>
      <TextField label="Code or link" value={code} problem={problem} onChange={type} />
      <Button label="Find the game" />
    </form>
  );
}
