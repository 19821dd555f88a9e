import { RESIGNED } from "@games/common/wording";
import { type ChessBox, type MoonchessTypes, moonchessBots, Selection } from "@games/moonchess";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Table } from "../../table/table";
import { useBotTurns, workerBot } from "../../table/use-bot-turns";
import type { PlayProps } from "../../table/web-game";
import { Button } from "../../ui/button";
import { useWindowEvent } from "../../ui/focus";
import { Log } from "../../ui/log";
import type { Spot } from "../../ui/square-grid";
import { useRedraw } from "../../ui/store";
import type { BotJobs } from "../../worker/serve";
import { Thinker } from "../../worker/thinker";
import { useTask } from "../../worker/use-task";
import { Piece } from "./art";
import { Board } from "./board";
import { moveOf, notate, SEATS, squaresOf } from "./words";

const BOT_PAUSE = 450;
const STRONGEST_BOT = Object.keys(moonchessBots).at(-1) as string;

const thinker = new Thinker<BotJobs<MoonchessTypes>>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export function Play({ table, result }: PlayProps<MoonchessTypes>): VNode {
  const { session, history, people, personToMove } = table;
  const { revision, outcome } = session;
  const selection = useMemo(() => new Selection(session), [session]);
  const redraw = useRedraw();
  const [isFlipped, setFlipped] = useState(people[0] === 1);
  const [hintedAt, setHintedAt] = useState(-1);
  useBotTurns(table, thinker, BOT_PAUSE);

  const wantsHint = hintedAt === revision;
  const hint = useTask(
    "The hint",
    async (signal) =>
      wantsHint && personToMove !== undefined
        ? workerBot<MoonchessTypes>(thinker, STRONGEST_BOT, signal).choose(
            session.turn(personToMove),
          )
        : undefined,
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
  const hintText = wantsHint && (hint ? `Hint: ${squaresOf(hint).join(" to ")}.` : "Thinking…");

  return (
    <>
      <div class="stage">
        <Board
          board={board}
          isFlipped={isFlipped}
          selected={selected}
          hint={hint}
          onPress={personToMove === undefined ? undefined : press}
        />
      </div>
      <div class="panel card moonchess-panel">
        {result ?? <TurnPanel table={table} selection={selection} hint={hintText || ""} />}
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
