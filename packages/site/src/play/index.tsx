import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { SiteGame } from "../board";
import { SetupForm } from "../setup/setup-form";
import { Message } from "../shell/message";
import { openForm, type Route } from "../shell/route";
import { DraftOwner, formOf } from "../storage/drafts";
import { Button } from "../ui/button";
import { useChanges } from "../ui/hooks";
import { dismiss, messageOf, notify } from "../ui/notices";
import { GameFrame, Result } from "./game-frame";
import type { PageHost } from "./page-host";
import { OwnRecordButtons, ReplayButton } from "./record-buttons";
import { ReplayPage } from "./replay-page";
import { SavedGame } from "./saved-game";
import { screensOf } from "./usual-screens";
import { describeEnding, describeLastStep } from "./web-game";

/** A saved game is taken up when its page first opens, and outlasts a visit to another. */
const savedGames = new Map<string, SavedGame>();

/** A game's own pages: a replay, its saved game, or else the form that starts one. */
export function GamePage({ definition, route }: { definition: SiteGame; route: Route }): VNode {
  const saved = savedGames.get(definition.rules.id) ?? new SavedGame(screensOf(definition));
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

/** A game on this machine. It runs only while it is on show. */
function PlayPage({ saved, host }: { saved: SavedGame; host: PageHost }): VNode {
  const { game } = saved;
  const { Play, Menu, rules } = game;
  const { sitters, options, failure, isOver, isSecret } = host;
  // Nobody has the screen when the page opens.
  const sitting = useMemo(() => host.sit(host.people), [host]);
  useChanges(sitting.screen);
  const { observation } = sitting.shared;

  function playAgain(): void {
    saved.start(sitters, { options });
    scrollTo(0, 0);
  }

  useLayoutEffect(() => {
    if (!game.opensPaused?.(observation)) host.resume();
    return () => host.putAway();
  }, [host]);
  useLayoutEffect(() => {
    if (!failure) return;
    const text = `The bot failed. ${messageOf(failure.error)}`;
    const actions = [{ label: "Try again", onClick: () => host.retry() }];
    notify({ topic: "bot", text, actions, isBlocking: true });
    return () => dismiss("bot");
  }, [failure]);

  const ending = describeEnding(game, observation);
  const menu = (
    <>
      <Button label="New game" icon="plus" look="tool" onClick={() => openForm(rules.id)} />
      <ReplayButton record={() => host.record()} isSecret={isSecret} observation={observation} />
      <OwnRecordButtons host={host} />
      {Menu && <Menu options={options} />}
    </>
  );
  const result = isOver ? (
    <Result text={ending}>
      <div class="row">
        <Button label="Play again" look="primary" onClick={playAgain} />
        <Button label="Change options" onClick={() => openForm(rules.id)} />
      </div>
      <p class="hint seed clipped">Seed {host.seed}</p>
    </Result>
  ) : null;
  const news = `${describeLastStep(game, observation)} ${ending}`;
  return (
    <GameFrame game={game} options={options} menu={menu} news={news}>
      <DraftOwner value={rules.id}>
        <Play sitting={sitting} page={host} result={result} />
      </DraftOwner>
    </GameFrame>
  );
}
