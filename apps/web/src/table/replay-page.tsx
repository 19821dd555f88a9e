import { describeOutcome } from "@games/common/wording";
import type { GameRecord, GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseLink } from "../records/link";
import { firstSitters, SittersField } from "../setup/sitters-field";
import { makeRoute } from "../shell/route";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Slider } from "../ui/fields";
import { isKeyTaken, useFallbackFocus, useWindowEvent } from "../ui/focus";
import { Icon } from "../ui/icon";
import { Message } from "../ui/message";
import { useChanges } from "../ui/store";
import { usePromise } from "../ui/use-promise";
import { sleep, useTask } from "../worker/use-task";
import { GameFrame } from "./game-frame";
import { RecordButtons } from "./record-buttons";
import type { SavedGame } from "./saved-game";
import { checkRecord, type Table, tableAt } from "./table";
import type { WebGame } from "./web-game";

interface PageProps<T extends GameTypes> {
  game: WebGame<T>;
  saved: SavedGame<T>;
}

/** The game in a link, step by step. Watching leaves the saved game as it is. */
export function ReplayPage<T extends GameTypes>(props: PageProps<T> & { link: string }): VNode {
  const { game, saved, link } = props;
  const { value, error } = usePromise(async () => checkRecord(game.rules, await parseLink(link)));
  if (error) return <Message title="This link cannot be opened" text={error.message} />;
  return value ? (
    <Replay game={game} saved={saved} record={value} />
  ) : (
    <p class="loading">Loading…</p>
  );
}

function Replay<T extends GameTypes>(props: PageProps<T> & { record: GameRecord<T> }): VNode {
  const { game, saved, record } = props;
  const whole = useMemo(() => tableAt(game.rules, record), [game, record]);
  const last = useMemo(() => whole.session.view(null), [whole]);
  const [table, setTable] = useState(() => tableAt(game.rules, record, [], 0));
  const [wantsToRun, setRunning] = useState(false);
  const [isTakingOver, setTakingOver] = useState(false);
  const heading = useFallbackFocus<HTMLHeadingElement>();
  useChanges(table);

  const step = table.history.length;
  const total = record.steps.length;
  const isRunning = wantsToRun && step < total;
  const { outcome } = table.session;

  function seek(target: number, run = false): void {
    setRunning(run);
    const length = Math.max(0, target);
    if (length >= step) table.follow(record, length);
    // Each undo replays some steps, so for a long way back it is quicker to start again.
    else if (length === step - 1) table.rewind(length);
    else setTable(tableAt(game.rules, record, [], length));
  }

  const advance = async (signal: AbortSignal): Promise<void> => {
    await sleep(game.pace, signal);
    table.follow(record, step + 1);
  };
  useTask("The replay", (signal) => (isRunning ? advance(signal) : undefined), [
    table,
    step,
    isRunning,
  ]);

  useWindowEvent("keydown", (event) => {
    const targets: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: total,
    };
    const target = targets[event.key];
    if (target === undefined || event.defaultPrevented || isKeyTaken(event)) return;
    event.preventDefault();
    seek(target);
  });

  const ending = outcome ? describeOutcome(outcome, game.names(table)) : "";
  const narration = step === 0 ? "The start of the game." : game.describe(table);
  const news = isRunning ? "" : `Step ${step}. ${narration} ${ending}`;
  const [isFirst, isLast] = [step === 0, step === total];
  const menu = (
    <>
      <a class="button is-tool" href={makeRoute(game.id)}>
        <Icon name={saved.table ? "undo" : "plus"} />
        {saved.table ? "Your game" : "New game"}
      </a>
      <RecordButtons game={game} table={whole} />
    </>
  );
  return (
    <GameFrame game={game} options={record.options} menu={menu} news={news}>
      <div class="stage">
        <game.Position table={table} last={last} />
      </div>
      <div class="panel card">
        <h2 ref={heading} tabIndex={-1}>
          Replay{" "}
          <span class="hint">
            step {step} of {total}
          </span>
        </h2>
        <Slider label="Step" max={total} value={step} onChange={seek} />
        <div class="transport">
          <Button
            label="First step"
            icon="first"
            look="icon"
            disabled={isFirst}
            onClick={() => seek(0)}
          />
          <Button
            label="Previous step"
            icon="left"
            look="icon"
            disabled={isFirst}
            onClick={() => seek(step - 1)}
          />
          <Button
            label={isRunning ? "Pause" : "Play"}
            icon={isRunning ? "pause" : "play"}
            look="primary"
            onClick={() => seek(isLast ? 0 : step, !isRunning)}
          />
          <Button
            label="Next step"
            icon="right"
            look="icon"
            disabled={isLast}
            onClick={() => seek(step + 1)}
          />
          <Button
            label="Last step"
            icon="last"
            look="icon"
            disabled={isLast}
            onClick={() => seek(total)}
          />
        </div>
        <p class="narration">
          {narration} <strong>{ending}</strong>
        </p>
        <Button
          label="Play on from here"
          disabled={outcome !== null}
          onClick={() => {
            setRunning(false);
            setTakingOver(true);
          }}
        />
      </div>
      {isTakingOver && (
        <Dialog title={`Play on from step ${step}`} onClose={() => setTakingOver(false)}>
          <TakeOver game={game} saved={saved} table={table} />
        </Dialog>
      )}
    </GameFrame>
  );
}

/** Seats players at a replay's position, and makes that the saved game. */
function TakeOver<T extends GameTypes>(props: PageProps<T> & { table: Table<T> }): VNode {
  const { game, saved, table } = props;
  const [sitters, setSitters] = useState(saved.table?.sitters ?? firstSitters(game));

  function start(event: Event): void {
    event.preventDefault();
    saved.start(tableAt(game.rules, table.session.record(), sitters));
    location.hash = makeRoute(game.id);
  }

  return (
    <form class="stack" onSubmit={start}>
      <SittersField game={game} sitters={sitters} onChange={setSitters} />
      {saved.table && !saved.table.session.outcome && <p>This replaces your game in progress.</p>}
      <Button label="Play on" look="primary" />
    </form>
  );
}
