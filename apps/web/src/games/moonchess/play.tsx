import { describeHint } from "@games/common/moonchess";
import { RESIGNED } from "@games/common/wording";
import { type ChessBox, type MoonchessTypes, Selection } from "@games/moonchess";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Table } from "../../table/table";
import type { PlayProps } from "../../table/web-game";
import { useBotTurns, WorkerBots } from "../../table/worker-bots";
import { Button } from "../../ui/button";
import { useWindowEvent } from "../../ui/focus";
import { Log } from "../../ui/log";
import type { Spot } from "../../ui/square-grid";
import { useRedraw } from "../../ui/store";
import { Thinker } from "../../worker/thinker";
import { useTask } from "../../worker/use-task";
import { Piece } from "./art";
import { Board } from "./board";
import type { HintJobs } from "./hint.worker";
import { moveOf, notate, SEATS } from "./words";

const BOT_PAUSE = 450;

const bots = new WorkerBots<MoonchessTypes>(
  () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
);
const adviser = new Thinker<HintJobs>(
  () => new Worker(new URL("./hint.worker.ts", import.meta.url), { type: "module" }),
);

/** A game in progress: the board, the panel and the logs. */
export function Play({ table, result }: PlayProps<MoonchessTypes>): VNode {
  const { session, history, people, personToMove } = table;
  const { revision, outcome } = session;
  const selection = useMemo(() => new Selection(session), [session]);
  const redraw = useRedraw();
  const [isFlipped, setFlipped] = useState(people[0] === 1);
  const [hintedAt, setHintedAt] = useState(-1);
  useBotTurns(table, bots, BOT_PAUSE);

  const wantsHint = hintedAt === revision;
  const hint = useTask(
    "The hint",
    (signal) => (wantsHint ? adviser.ask("hint", session.view(null), signal) : undefined),
    [revision, wantsHint],
  );

  function press(place: Spot): ChessBox | null {
    const move = selection.press(place);
    if (move) table.step(move);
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
  const undoTo = hasResigned
    ? history.length
    : history.findLastIndex(({ seats }) => people.some((seat) => seats.includes(seat)));
  const resigner = outcome ? undefined : (personToMove ?? people[0]);
  const hintText = wantsHint && (hint ? describeHint(hint) : "Thinking…");

  return (
    <>
      <div class="stage">
        <Board
          board={board}
          isFlipped={isFlipped}
          selected={selected}
          hint={hint?.move ?? undefined}
          onPress={personToMove === undefined ? undefined : press}
        />
      </div>
      <div class="panel card">
        {result ?? <TurnPanel table={table} selection={selection} hint={hintText || ""} />}
        <div class="tools">
          <Button
            label="Undo"
            icon="undo"
            look="tool"
            disabled={undoTo < 0}
            onClick={() => table.rewind(undoTo)}
          />
          <Button
            label="Hint"
            icon="hint"
            busy={wantsHint && !hint}
            look="tool"
            disabled={personToMove === undefined}
            onClick={() => setHintedAt(revision)}
          />
          <Button label="Flip" icon="flip" look="tool" onClick={() => setFlipped(!isFlipped)} />
          <Button
            label="Resign"
            icon="flag"
            look="tool"
            disabled={resigner === undefined}
            onClick={() => table.end({ winner: resigner === 0 ? 1 : 0, reason: RESIGNED })}
          />
        </div>
        <Log class="moves" label="Moves" length={history.length} empty="No moves yet.">
          {history.map((played, ply) => {
            const move = moveOf(played);
            return (
              move && (
                <li key={ply} data-seat={move.seat}>
                  <Piece kind={move.piece} seat={move.seat} />
                  <span class="unseen">{move.piece} </span>
                  {notate(move)}
                </li>
              )
            );
          })}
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

/** Whose turn it is, the selected piece and its move list. */
function TurnPanel(props: {
  table: Table<MoonchessTypes>;
  selection: Selection;
  hint: string;
}): VNode {
  const { table, selection, hint } = props;
  const { player, state, selected, targets } = selection;
  const doing = table.personToMove === undefined ? "thinking" : state;
  const moves = targets.map((box) => box.square).join(", ") || "none";
  return (
    <section class="stack" aria-label="Turn">
      <ul class="sides">
        {table.names(SEATS).map((name, seat) => (
          <li key={name} aria-current={seat === player.seat}>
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
