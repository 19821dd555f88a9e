import { describeHint } from "@games/common/moonchess";
import {
  type ChessBox,
  type MoonchessTypes,
  type MoonchessViewer,
  Selection,
} from "@games/moonchess";
import type { Connection, Observation } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type PlayProps, personToMove } from "../../table/web-game";
import { Button } from "../../ui/button";
import { useWindowEvent } from "../../ui/focus";
import { Log } from "../../ui/log";
import { attempt } from "../../ui/notices";
import type { Spot } from "../../ui/square-grid";
import { useRedraw } from "../../ui/store";
import { Thinker } from "../../worker/thinker";
import { useTask } from "../../worker/use-task";
import { Piece } from "./art";
import { Board } from "./board";
import type { HintJobs } from "./hint.worker";
import { moveOf, notate } from "./words";

const adviser = new Thinker<HintJobs>(
  () => new Worker(new URL("./hint.worker.ts", import.meta.url), { type: "module" }),
);

/** A game in progress: the board, the panel and the logs. */
export function Play({ people, shared, local, result }: PlayProps<MoonchessTypes>): VNode {
  const { observation } = shared;
  const { revision, step, view, outcome } = observation;
  const mover = personToMove(people);
  const selection = useMemo(() => new Selection(viewerOf(shared)), [shared]);
  const redraw = useRedraw();
  const [isFlipped, setFlipped] = useState(people[0]?.seat === 1);
  const [hintedAt, setHintedAt] = useState(-1);

  const wantsHint = hintedAt === revision;
  const hint = useTask(
    "The hint",
    (signal) => (wantsHint ? adviser.ask("hint", view, signal) : undefined),
    [revision, wantsHint],
  );

  function press(place: Spot): ChessBox | null {
    const move = selection.press(place);
    if (move && mover) attempt(mover.connection.act(move));
    redraw();
    return selection.selected;
  }

  useWindowEvent("keydown", ({ key }) => {
    if (key !== "Escape") return;
    selection.cancel();
    redraw();
  });

  // An undo takes back a resignation, or else a person's last move and all that followed.
  const { board, selected, log } = selection;
  const hasResigned = outcome !== null && board.outcome === null;
  const moves = observation.log.flatMap((entry) => moveOf(entry) ?? []);
  const undoTo = hasResigned
    ? step
    : moves.findLastIndex((move) => people.some(({ seat }) => seat === move.seat));
  const resigner = outcome ? undefined : (mover ?? people[0]);
  const hintText = wantsHint && (hint ? describeHint(hint) : "Thinking…");

  return (
    <>
      <div class="stage">
        <Board
          board={board}
          isFlipped={isFlipped}
          selected={selected}
          hint={hint?.move ?? undefined}
          onPress={mover && press}
        />
      </div>
      <div class="panel card">
        {result ?? (
          <TurnPanel
            observation={observation}
            isMine={mover !== undefined}
            selection={selection}
            hint={hintText || ""}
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
                busy={wantsHint && !hint}
                look="tool"
                disabled={!mover}
                onClick={() => setHintedAt(revision)}
              />
            </>
          )}
          <Button label="Flip" icon="flip" look="tool" onClick={() => setFlipped(!isFlipped)} />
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
        <Log class="presses" label="Presses" length={log.length} empty="Each press shows here.">
          {log.map((line, index) => (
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

/** Whose turn it is, the selected piece and its move list. */
function TurnPanel(props: {
  observation: Observation<MoonchessTypes>;
  /** Whether the mover is at this screen. */
  isMine: boolean;
  selection: Selection;
  hint: string;
}): VNode {
  const { observation, isMine, selection, hint } = props;
  const { player, state, selected, targets } = selection;
  const doing = isMine ? state : "thinking";
  const moves = targets.map((box) => box.square).join(", ") || "none";
  return (
    <section class="stack" aria-label="Turn">
      <ul class="sides">
        {observation.names.map((name, seat) => (
          <li key={seat} aria-current={seat === player.seat}>
            <Piece kind="star" seat={seat} />
            <strong>{name}</strong>
            {seat === player.seat && <span>{player.inCheck ? `in check, ${doing}` : doing}</span>}
          </li>
        ))}
      </ul>
      <p class="selection" role="status">
        {selected ? (
          <>
            <strong>
              {selected.piece?.name} on {selected.square}.
            </strong>{" "}
            Moves: {moves}.
          </>
        ) : (
          <span class="hint">No piece is selected.</span>
        )}{" "}
        <strong>{hint}</strong>
      </p>
    </section>
  );
}
