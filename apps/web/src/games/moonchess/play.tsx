import { describeHint } from "@games/demo/moonchess";
import {
  type MoonchessTypes,
  type MoonchessView,
  type MoonchessViewer,
  type SearchResult,
  Selection,
} from "@games/moonchess";
import type { Spot } from "@games/site/internal";
import {
  attempt,
  Button,
  Log,
  type ScreenProps,
  useDraft,
  useRedraw,
  useTask,
  useWindowEvent,
  WorkerClient,
} from "@games/site/internal";
import type { Connection } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Piece } from "./art";
import { Board } from "./board";
import { TurnPanel } from "./turn-panel";
import { moveOf, notate } from "./words";

/** The log keeps this many of the latest presses. */
const MOST_PRESSES = 500;

const adviser = new WorkerClient<MoonchessView, SearchResult>(
  () => new Worker(new URL("./hint.worker.ts", import.meta.url), { type: "module" }),
);

/** A game in progress: the board, the panel and the logs. */
export function Play({ sitting, tools, result }: ScreenProps<MoonchessTypes>): VNode {
  const { people, mover, shared, controls } = sitting;
  const { observation } = shared;
  const { revision, step, view, outcome } = observation;
  const isDue = mover !== undefined;
  const selection = useMemo(() => new Selection(viewerOf(shared)), [shared]);
  const redraw = useRedraw();
  const [isFlipped, setFlipped] = useDraft("flip", people[0] === 1, (stored) => stored.boolean());
  const [presses, setPresses] = useDraft("presses", [], (stored) =>
    stored.list(0, MOST_PRESSES).map((line) => line.text(1, 100)),
  );
  const [hintedAt, setHintedAt] = useState(-1);

  const wantsHint = hintedAt === revision;
  const hint = useTask("The hint", wantsHint && ((signal) => adviser.ask(view, signal)), [
    revision,
  ]);

  function press(place: Spot): void {
    const move = selection.press(place);
    setPresses([...presses, ...selection.log.slice(-1)].slice(-MOST_PRESSES));
    if (move && isDue) attempt(sitting.screen.act(move));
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
  const undoTo = hasResigned ? step : moves.findLastIndex((move) => people.includes(move.seat));
  const hintText = hint.result ? describeHint(hint.result) : hint.isBusy ? "Thinking…" : "";
  const waiting = controls?.failure ? "stopped" : "thinking";

  return (
    <>
      <div class="stage">
        <Board
          board={board}
          isFlipped={isFlipped}
          selected={selected}
          hint={hint.result?.move ?? undefined}
          onPress={isDue ? press : undefined}
        />
      </div>
      <div class="panel card">
        {result ?? (
          <TurnPanel
            names={observation.names}
            selection={selection}
            doing={isDue ? selection.state : waiting}
            hint={hintText}
          />
        )}
        <div class="tools">
          {controls && (
            <>
              <Button
                label="Undo"
                icon="undo"
                look="tool"
                disabled={undoTo < 0}
                onClick={() => controls.undo(undoTo)}
              />
              <Button
                label="Hint"
                icon="hint"
                busy={hint.isBusy}
                look="tool"
                disabled={!isDue}
                onClick={hint.hasFailed ? hint.retry : () => setHintedAt(revision)}
              />
            </>
          )}
          <Button label="Flip" icon="flip" look="tool" onClick={() => setFlipped(!isFlipped)} />
          {tools}
          {controls && (
            <Button
              label="Resign"
              icon="flag"
              look="tool"
              disabled={outcome !== null || people.length === 0}
              onClick={() => attempt(sitting.screen.resign())}
            />
          )}
        </div>
        <Log class="moves" label="Moves" empty="No moves yet.">
          {moves.map((move, ply) => (
            <li key={ply} data-seat={move.seat}>
              <Piece kind={move.piece} seat={move.seat} />
              <span class="unseen">{move.piece} </span>
              {notate(move)}
            </li>
          ))}
        </Log>
        <Log class="presses" label="Presses" empty="Each press shows here.">
          {presses}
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
