import { describeHint } from "@games/demo/moonchess";
import { type MoonchessTypes, type MoonchessViewer, Selection } from "@games/moonchess";
import type { Connection } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useDraft } from "../../storage/drafts";
import { type PlayProps, personToMove } from "../../table/web-game";
import { Button } from "../../ui/button";
import { useWindowEvent } from "../../ui/focus";
import { Log } from "../../ui/log";
import { attempt } from "../../ui/notices";
import type { Spot } from "../../ui/square-grid";
import { useRedraw } from "../../ui/store";
import { useTask } from "../../worker/use-task";
import { WorkerClient } from "../../worker/worker-client";
import { Piece } from "./art";
import { Board } from "./board";
import type { HintJobs } from "./hint.worker";
import { TurnPanel } from "./turn-panel";
import { moveOf, notate } from "./words";

/** The log keeps this many of the latest presses. */
const MOST_PRESSES = 500;

const adviser = new WorkerClient<HintJobs>(
  () => new Worker(new URL("./hint.worker.ts", import.meta.url), { type: "module" }),
);

/** A game in progress: the board, the panel and the logs. */
export function Play({ people, shared, local, tools, result }: PlayProps<MoonchessTypes>): VNode {
  const { observation } = shared;
  const { revision, step, view, outcome } = observation;
  const mover = personToMove(people);
  const selection = useMemo(() => new Selection(viewerOf(shared)), [shared]);
  const redraw = useRedraw();
  const [isFlipped, setFlipped] = useDraft(
    "flip",
    (stored) => stored.boolean(),
    () => people[0]?.seat === 1,
  );
  const [presses, setPresses] = useDraft(
    "presses",
    (stored) => stored.list(0, MOST_PRESSES).map((line) => line.text(1, 100)),
    () => [],
  );
  const [hintedAt, setHintedAt] = useState(-1);

  const wantsHint = hintedAt === revision;
  const hint = useTask("The hint", wantsHint && ((signal) => adviser.ask("hint", view, signal)), [
    revision,
  ]);

  function press(place: Spot): void {
    const move = selection.press(place);
    setPresses([...presses, ...selection.log.slice(-1)].slice(-MOST_PRESSES));
    if (move && mover) attempt(mover.connection.act(move));
  }

  useWindowEvent("keydown", ({ key }) => {
    if (key !== "Escape") return;
    selection.cancel();
    redraw();
  });

  // An undo takes back a resignation, or else a person's last move and all that followed.
  const { board, selected } = selection;
  const hasResigned = outcome !== null && board.outcome === null;
  const moves = observation.log.flatMap((entry) => moveOf(entry) ?? []);
  const undoTo = hasResigned
    ? step
    : moves.findLastIndex((move) => people.some(({ seat }) => seat === move.seat));
  const resigner = outcome ? undefined : (mover ?? people[0]);
  const hintText = hint.result ? describeHint(hint.result) : hint.isBusy ? "Thinking…" : "";
  const waiting = local?.failure ? "stopped" : "thinking";

  return (
    <>
      <div class="stage">
        <Board
          board={board}
          isFlipped={isFlipped}
          selected={selected}
          hint={hint.result?.move ?? undefined}
          onPress={mover && press}
        />
      </div>
      <div class="panel card">
        {result ?? (
          <TurnPanel
            names={observation.names}
            selection={selection}
            doing={mover ? selection.state : waiting}
            hint={hintText}
          />
        )}
        <div class="tools">
          {local && (
            <>
              <Button
                label="Undo"
                icon="undo"
                look="tool"
                disabled={undoTo < 0}
                onClick={() => local.undo(undoTo)}
              />
              <Button
                label="Hint"
                icon="hint"
                busy={hint.isBusy}
                look="tool"
                disabled={!mover}
                onClick={hint.hasFailed ? hint.retry : () => setHintedAt(revision)}
              />
            </>
          )}
          <Button label="Flip" icon="flip" look="tool" onClick={() => setFlipped(!isFlipped)} />
          {tools}
          {local && (
            <Button
              label="Resign"
              icon="flag"
              look="tool"
              disabled={resigner === undefined}
              onClick={() => resigner && attempt(resigner.connection.resign())}
            />
          )}
        </div>
        <Log class="moves" label="Moves" length={moves.length} empty="No moves yet.">
          {moves.map((move, ply) => (
            <li key={ply} data-seat={move.seat}>
              <Piece kind={move.piece} seat={move.seat} />
              <span class="unseen">{move.piece} </span>
              {notate(move)}
            </li>
          ))}
        </Log>
        <Log class="presses" label="Presses" length={presses.length} empty="Each press shows here.">
          {presses.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </Log>
      </div>
    </>
  );
}

/** Lets a `Selection` follow a connection. */
function viewerOf(connection: Connection<MoonchessTypes>): MoonchessViewer {
  return {
    view: () => connection.observation.view,
    get outcome(): object | null {
      return connection.observation.outcome;
    },
  };
}
