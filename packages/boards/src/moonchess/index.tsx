/**
 * Moonchess in any page.
 *
 * @module @games/boards/moonchess
 */
import { type ChessBox, type MoonchessTypes, type Move, Selection } from "@games/moonchess";
import { Log, useKept, useRedraw } from "@games/site/widgets";
import type { Connection } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { boardOf, News, Part, type ScreenProps, useMount } from "../frame/mount";
import type { Spot } from "../frame/square-grid";
import { describeResult, turnOf } from "../frame/standing";
import type { BoardSettings, BoardWith } from "../frame/types";
import { Piece } from "./art";
import { Squares } from "./squares";
import { STYLES } from "./styles";

export type * from "../frame/types";

/** The parts are the panel of whose `turn` it is, the log of `presses`, and screen readers' `news`. */
export interface MoonchessSettings extends BoardSettings<"turn" | "presses" | "news"> {
  /** Puts Player 2 at the bottom. By default, if the board starts in that seat. */
  readonly isFlipped?: boolean;
  /** Advice: a move to draw as an arrow, and words for the panel. */
  readonly hint?: { readonly move?: Move | null; readonly text?: string };
}

/** The log keeps this many of the latest presses. */
const MOST_PRESSES = 500;

/** The board, played by clicks, drags and keys, over its panel and its log of presses. */
export const moonchessBoard: BoardWith<MoonchessTypes, MoonchessSettings> = boardOf(Screen, STYLES);

function Screen({ connection, settings }: ScreenProps<MoonchessTypes, MoonchessSettings>): VNode {
  const { observation, isReplay } = connection;
  const { seat, step, names, events, outcome } = observation;
  const { attempt, storage } = useMount();
  const redraw = useRedraw();
  const selection = useMemo(() => selectionOf(connection), []);
  const [startsFlipped] = useState(seat === 1);
  const [refused, setRefused] = useState({ step, why: "" });
  const [presses, setPresses] = useKept(storage, "presses", [], (stored) =>
    stored.list(0, MOST_PRESSES).map((line) => line.text(1, 100)),
  );
  const { board, player, selected, targets } = selection;
  const { isFlipped = startsFlipped, hint, controls } = settings;
  const turn = turnOf(connection);
  const isDue = turn === "due";

  function press(place: Spot): void {
    const from = selection.selected;
    const move = selection.press(place);
    setPresses([...presses, ...selection.log.slice(-1)].slice(-MOST_PRESSES));
    setRefused({ step, why: move ? "" : explain(selection, from, place) });
    if (move) attempt(connection.act(move));
  }

  function cancel(): void {
    selection.cancel();
    redraw();
  }

  const waiting = isReplay ? "to move" : controls?.failure ? "stopped" : "thinking";
  const doing = isDue ? selection.state : (turn ?? waiting);
  const mover = outcome ? undefined : player.seat;
  const remark = describeResult(observation) || (refused.step === step && refused.why);
  const last = events.find((event) => event.type === "move");
  return (
    <>
      <Squares
        board={board}
        isFlipped={isFlipped}
        selected={selected}
        hint={hint?.move}
        onPress={isDue ? press : undefined}
        onEscape={cancel}
      />
      <Part name="turn">
        <section class="stack" aria-label="Turn">
          <ul class="sides">
            {names.map((name, seat) => (
              <li key={seat} aria-current={seat === mover}>
                <Piece kind="star" seat={seat} />
                <strong>{name}</strong>
                {seat === mover && <span>{player.inCheck ? `in check, ${doing}` : doing}</span>}
              </li>
            ))}
          </ul>
          <p class="selection" role="status">
            {selected ? (
              <>
                <strong>{`${selected.piece?.name} on ${selected.square}.`}</strong> Moves:{" "}
                {targets.map((box) => box.square).join(", ") || "none"}.
              </>
            ) : (
              remark || <span class="hint">No piece is selected.</span>
            )}{" "}
            <strong>{hint?.text}</strong>
          </p>
        </section>
      </Part>
      {!isReplay && (
        <Part name="presses">
          <Log class="presses" label="Presses" empty="Each press shows here.">
            {presses}
          </Log>
        </Part>
      )}
      <News text={last ? `${names[last.seat]}: ${last.piece} ${last.move}.` : ""} />
    </>
  );
}

function selectionOf(connection: Connection<MoonchessTypes>): Selection {
  return new Selection({
    view: () => connection.observation.view,
    get outcome(): object | null {
      return connection.observation.outcome;
    },
  });
}

/** Why a press on a box has moved nothing, unless it was to choose or let go of a piece. */
function explain({ board }: Selection, from: ChessBox | null, place: Spot): string {
  const to = board.box(place);
  if (!to || to.piece?.seat === board.turn) return "";
  if (!from) return to.piece ? `The ${to.piece.name} on ${to.square} is not yours.` : "";
  const reasons: Record<string, string> = {
    "out-of-reach": "it does not move that way",
    "path-blocked": "another piece is in the way",
    "star-would-be-attacked": "your Star would be in check",
  };
  const why = reasons[board.check(board.turn, `${from.square}${to.square}`) ?? ""];
  return `The ${from.piece?.name} cannot go to ${to.square}: ${why}.`;
}
