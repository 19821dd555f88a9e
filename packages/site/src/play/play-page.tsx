import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { openForm } from "../shell/route";
import { DraftOwner } from "../storage/drafts";
import { Button } from "../ui/button";
import { dismiss, messageOf, notify } from "../ui/notices";
import { useChanges } from "../ui/store";
import { GameFrame } from "./game-frame";
import type { PageHost } from "./page-host";
import { OwnRecordButtons, ReplayButton } from "./record-buttons";
import { Result } from "./result";
import type { SavedGame } from "./saved-game";
import { describeEnding, describeLastStep } from "./words";

/** A game on this machine. It runs only while it is on show. */
export function PlayPage({ saved, host }: { saved: SavedGame; host: PageHost }): VNode {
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
    const actions = [{ label: "Try again", run: () => host.retry() }];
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
