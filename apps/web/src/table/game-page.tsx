import type { GameRecord, GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Setup, SetupForm } from "../setup/setup-form";
import { leaveForm, openForm } from "../shell/route";
import { DraftOwner } from "../storage/drafts";
import { Button } from "../ui/button";
import { Message } from "../ui/message";
import { dismiss, messageOf, notify } from "../ui/notices";
import { useChanges } from "../ui/store";
import { GameFrame } from "./game-frame";
import type { LocalGame } from "./local-game";
import { RecordButtons, ReplayButton } from "./record-buttons";
import { Result } from "./result";
import type { SavedGame } from "./saved-game";
import type { WebGame } from "./web-game";
import { describeEnding, describeLastStep } from "./words";

/** A game's own page: its saved game, or else the form that starts one. */
export function GamePage<T extends GameTypes>(props: {
  game: WebGame<T>;
  saved: SavedGame<T>;
  isSettingUp: boolean;
}): VNode {
  const { game, saved, isSettingUp } = props;
  const { rules } = game;
  useChanges(saved);
  const { current } = saved;
  // A new key gives each game a fresh screen, with nothing left over from the last.
  const key = useMemo(() => Symbol(), [current]);

  function start({ players, options, seed }: Setup<T>): void {
    saved.start(players, { seed, options });
    if (isSettingUp) leaveForm(rules.id);
    scrollTo(0, 0);
  }

  if (saved.hasMovedOn) {
    return (
      <Message title="Open in another tab" text="This game has gone on in another tab.">
        <Button label="Continue here" look="primary" onClick={() => saved.catchUp()} />
      </Message>
    );
  }

  if (current && !isSettingUp) {
    const again = (): void => start({ players: current.players, options: current.options });
    return <LocalPlay key={key} game={game} local={current} onAgain={again} />;
  }

  return (
    <SetupForm
      game={game}
      previous={current}
      isUnfinished={current !== undefined && !current.isOver}
      onStart={start}
      onCancel={() => leaveForm(rules.id)}
    />
  );
}

/** A game on this machine. It runs only while it is on show. */
function LocalPlay<T extends GameTypes>(props: {
  game: WebGame<T>;
  local: LocalGame<T>;
  onAgain(): void;
}): VNode {
  const { game, local, onAgain } = props;
  const { Play, Menu, rules } = game;
  const { people, shared, options, failure, isOver } = local;
  const { observation } = shared;
  function record(): GameRecord<T> {
    // Whoever takes away the record of an unfinished game can read its secrets.
    if (!isOver && game.hasSecrets?.(options)) for (const { seat } of people) local.noteHint(seat);
    return local.record();
  }

  useLayoutEffect(() => {
    if (!game.opensPaused?.(observation)) local.resume();
    return () => local.putAway();
  }, [local]);
  useLayoutEffect(() => {
    if (!failure) return;
    const actions = [{ label: "Try again", run: () => local.retry() }];
    notify({
      topic: "bot",
      text: `The bot failed. ${messageOf(failure.error)}`,
      actions,
      isBlocking: true,
    });
    return () => dismiss("bot");
  }, [failure]);

  const ending = describeEnding(game, observation);
  const menu = (
    <>
      <Button label="New game" icon="plus" look="tool" onClick={() => openForm(rules.id)} />
      <ReplayButton record={record} observation={observation} />
      <RecordButtons game={game} record={record} isOver={isOver} />
      {Menu && <Menu options={options} />}
    </>
  );
  const result = isOver ? (
    <Result text={ending}>
      <div class="row">
        <Button label="Play again" look="primary" onClick={onAgain} />
        <Button label="Change options" onClick={() => openForm(rules.id)} />
      </div>
      <p class="hint seed">Seed {local.seed}</p>
    </Result>
  ) : null;
  const news = `${describeLastStep(game, observation)} ${ending}`;
  return (
    <GameFrame game={game} options={options} menu={menu} news={news}>
      <DraftOwner value={rules.id}>
        <Play people={people} shared={shared} local={local} result={result} />
      </DraftOwner>
    </GameFrame>
  );
}
