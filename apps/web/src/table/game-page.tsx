import { describeOutcome } from "@games/common/wording";
import { type GameTypes, Session } from "@games/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Setup, SetupForm } from "../setup/setup-form";
import { leaveForm, openForm } from "../shell/route";
import { DraftOwner } from "../storage/drafts";
import { Button } from "../ui/button";
import { useFallbackFocus } from "../ui/focus";
import { Message } from "../ui/message";
import { useChanges } from "../ui/store";
import { GameFrame } from "./game-frame";
import { RecordButtons, ReplayButton } from "./record-buttons";
import type { SavedGame } from "./saved-game";
import { Table } from "./table";
import type { WebGame } from "./web-game";

/** A game's own page: its saved game, or else the form that starts one. */
export function GamePage<T extends GameTypes>(props: {
  game: WebGame<T>;
  saved: SavedGame<T>;
  isSettingUp: boolean;
}): VNode {
  const { game, saved, isSettingUp } = props;
  const { Play, Menu } = game;
  useChanges(saved);
  const { table } = saved;
  // A new key gives each table a fresh screen, with nothing left over from the last.
  const key = useMemo(() => Symbol(), [table]);

  function start({ sitters, options, seed }: Setup<T>): void {
    saved.start(new Table(new Session(game.rules, { seed, options }), sitters));
    if (isSettingUp) leaveForm(game.id);
    scrollTo(0, 0);
  }

  if (saved.hasMovedOn) {
    return (
      <Message title="Open in another tab" text="This game has gone on in another tab.">
        <Button label="Continue here" look="primary" onClick={() => saved.catchUp()} />
      </Message>
    );
  }

  if (!table || isSettingUp) {
    return (
      <GameFrame game={game} menu={Menu && <Menu table={table} />}>
        <SetupForm
          game={game}
          previous={table}
          isUnfinished={table !== undefined && !table.session.outcome}
          onStart={start}
          onCancel={() => leaveForm(game.id)}
        />
      </GameFrame>
    );
  }

  const { outcome } = table.session;
  const ending = outcome ? describeOutcome(outcome, game.names(table)) : "";
  const menu = (
    <>
      <Button label="New game" icon="plus" look="tool" onClick={() => openForm(game.id)} />
      <ReplayButton game={game} table={table} />
      <RecordButtons game={game} table={table} />
      {Menu && <Menu table={table} />}
    </>
  );
  const result = outcome && (
    <Result
      text={ending}
      seed={table.session.record().seed}
      onAgain={() => start(table)}
      onChange={() => openForm(game.id)}
    />
  );
  return (
    <GameFrame
      game={game}
      options={table.options}
      menu={menu}
      news={`${game.describe(table)} ${ending}`}
    >
      <DraftOwner value={game.id}>
        <Play key={key} table={table} result={result} />
      </DraftOwner>
    </GameFrame>
  );
}

interface ResultProps {
  text: string;
  seed: string;
  onAgain(): void;
  onChange(): void;
}

/** The outcome and the restart menu. */
function Result({ text, seed, onAgain, onChange }: ResultProps): VNode {
  // The heading and not a button takes the focus, so that a late key press starts nothing.
  const heading = useFallbackFocus<HTMLHeadingElement>();
  return (
    <div class="result stack">
      <h2 ref={heading} tabIndex={-1}>
        {text}
      </h2>
      <div class="row">
        <Button label="Play again" look="primary" onClick={onAgain} />
        <Button label="Change options" onClick={onChange} />
      </div>
      <p class="hint seed">Seed {seed}</p>
    </div>
  );
}
