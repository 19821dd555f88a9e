import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { SiteGame } from "../board";
import { SetupForm } from "../setup/setup-form";
import type { Route } from "../shell/route";
import { DraftOwner, formOf } from "../storage/drafts";
import { Button } from "../ui/button";
import { Message } from "../ui/message";
import { useChanges } from "../ui/store";
import { WorkerClient } from "../ui/worker-client";
import { PlayPage } from "./play-page";
import { ReplayPage } from "./replay-page";
import { SavedGame } from "./saved-game";
import { screensOf } from "./usual-screens";

/** A saved game is taken up when its page first opens, and outlasts a visit to another. */
const savedGames = new Map<string, SavedGame>();

function takeUp(definition: SiteGame): SavedGame {
  const game = screensOf(definition);
  return new SavedGame({ ...game, worker: game.startBots && new WorkerClient(game.startBots) });
}

/** A game's own pages: a replay, its saved game, or else the form that starts one. */
export function GamePage({ definition, route }: { definition: SiteGame; route: Route }): VNode {
  const saved = savedGames.get(definition.rules.id) ?? takeUp(definition);
  savedGames.set(definition.rules.id, saved);
  useChanges(saved);
  const current = saved.value;
  // A new key gives each game a fresh screen, with nothing left over from the last.
  const key = useMemo(() => Symbol(), [current]);

  if (route.page === "replay") return <ReplayPage saved={saved} link={route.link} />;
  if (saved.hasMovedOn) {
    const way = <Button label="Continue here" look="primary" onClick={() => saved.catchUp()} />;
    return (
      <Message title="Open in another tab" text="This game has gone on in another tab." way={way} />
    );
  }
  if (current && route.page === "game") return <PlayPage key={key} saved={saved} host={current} />;
  return (
    <DraftOwner value={formOf(definition.rules.id)}>
      <SetupForm saved={saved} isOwnPage={route.page === "form"} />
    </DraftOwner>
  );
}
