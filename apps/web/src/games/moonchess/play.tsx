import { Piece } from "@games/boards/art";
import { moonchessBoard } from "@games/boards/moonchess";
import { describeHint } from "@games/demo/moonchess";
import type { MoonchessTypes, MoonchessView, SearchResult } from "@games/moonchess";
import {
  attempt,
  Button,
  Log,
  type PositionProps,
  type ScreenProps,
  useBoard,
  useDraft,
  useTask,
  WorkerClient,
} from "@games/site/internal";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

const adviser = new WorkerClient<MoonchessView, SearchResult>(
  () => new Worker(new URL("./hint.worker.ts", import.meta.url), { type: "module" }),
);

/** A game in progress: the board, the panel and the logs. */
export function Play({ sitting, tools, result }: ScreenProps<MoonchessTypes>): VNode {
  const { people, mover, shared, controls } = sitting;
  const { observation } = shared;
  const { revision, step, view, outcome } = observation;
  const [isFlipped, setFlipped] = useDraft("flip", people[0] === 1, (stored) => stored.boolean());
  const [hintedAt, setHintedAt] = useState(-1);

  const askAdviser = (signal: AbortSignal): Promise<SearchResult> => adviser.ask(view, signal);
  const hint = useTask("The hint", hintedAt === revision && askAdviser, [revision]);

  // An undo takes back a resignation, or else a person's last move and all that followed.
  const hasResigned = outcome !== null && view.outcome === null;
  const moves = observation.log
    .flatMap(({ events }) => events)
    .filter((event) => event.type === "move");
  const undoTo = hasResigned ? step : moves.findLastIndex((move) => people.includes(move.seat));
  const hintText = hint.result ? describeHint(hint.result) : hint.isBusy ? "Thinking…" : "";
  const [turn, presses] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const board = useBoard(moonchessBoard, sitting.screen, () => ({
    controls,
    isFlipped,
    hint: { move: hint.result?.move, text: hintText },
    parts: { turn: turn.current, presses: presses.current, news: null },
  }));

  return (
    <>
      <div ref={board} class="stage moonchess" />
      <div class="panel card">
        {result ?? <div ref={turn} class="turn-panel" />}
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
                disabled={mover === undefined}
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
            <li key={ply} class="abreast" data-seat={move.seat}>
              <Piece kind={move.piece} seat={move.seat} />
              <span class="unseen">{move.piece} </span>
              {move.move.slice(0, 2) + (move.captured ? "×" : "–") + move.move.slice(2)}
              {move.check && "+"}
            </li>
          ))}
        </Log>
        <div ref={presses} />
      </div>
    </>
  );
}

/** The board alone, for a replay or a form. */
export function Position({ connection, isFlipped }: PositionProps<MoonchessTypes>): VNode {
  const settings = { isFlipped, parts: { turn: null, news: null } };
  return <div ref={useBoard(moonchessBoard, connection, () => settings)} class="moonchess" />;
}
