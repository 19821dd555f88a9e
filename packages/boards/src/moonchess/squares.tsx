import type { ChessBoard, ChessBox, Move, Square } from "@games/moonchess";
import { classes, useWindowEvent } from "@games/site/widgets";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useDrag } from "../frame/drag";
import { targetOf, useKeys } from "../frame/keys";
import {
  isSameSpot,
  pointOn,
  type Spot,
  SquareGrid,
  type SquareLook,
  spotAt,
} from "../frame/square-grid";
import { Piece } from "./art";

const SIZE = 5;

/** Where a move starts and ends. */
const squaresOf = (move: Move): Square[] => [move.slice(0, 2), move.slice(2)] as Square[];

/** A press on one of these is meant for it, and is no press off the board. */
const CONTROLS = "a, button, input, select, textarea, summary, .log";

interface SquaresProps {
  board: ChessBoard;
  /** Puts Player 2 at the bottom. */
  isFlipped?: boolean;
  selected?: ChessBox | null;
  hint?: Move | null;
  /** Presses a place, on the board or off it. */
  onPress?(place: Spot): void;
  onEscape(): void;
}

/** A piece that the pointer holds. */
interface Drag {
  readonly from: Spot;
  /** The pointer, in squares on the screen. */
  readonly at: Spot;
}

/** Draws a position, and turns clicks, drags and keys into presses. It knows no rule. */
export function Squares(props: SquaresProps): VNode {
  const { board, isFlipped, selected, hint, onPress, onEscape } = props;
  const surface = useRef<HTMLDivElement>(null);
  const [held, setDrag] = useState<Drag>();
  /** The move that the last drop made: its piece is already there, and must not slide. */
  const dropped = useRef("");
  // The board's coordinates to the screen's, and back.
  const turn = ({ x, y }: Spot): Spot =>
    isFlipped ? { x: SIZE - 1 - x, y: SIZE - 1 - y } : { x, y };
  const pointOf = (event: MouseEvent): Spot =>
    pointOn(surface.current as Element, event, SIZE, SIZE);
  const screenSpots = (move: Move): Spot[] =>
    squaresOf(move).map((square) => turn((board.box(square) as ChessBox).coordinate));
  const drag = held && isSameSpot(selected?.coordinate, held.from) ? held : undefined;
  const placeOf = (event: MouseEvent): Spot => turn(spotAt(pointOf(event)));
  const isMine = (box: ChessBox | null | undefined): boolean =>
    onPress !== undefined && box?.piece?.seat === board.turn;

  function press(place: Spot): void {
    dropped.current = "";
    onPress?.(place);
  }

  const isForThisBoard = useKeys(({ key }) => key === "Escape" && onEscape());
  useWindowEvent("click", (event) => {
    if (event.detail > 0 && isForThisBoard(event) && !targetOf(event).closest(CONTROLS))
      press(placeOf(event));
  });
  useDrag({
    onLift(start, target): boolean {
      const from = placeOf(start);
      if (!surface.current?.contains(target) || !isMine(board.box(from))) return false;
      if (!isSameSpot(selected?.coordinate, from)) press(from);
      setDrag({ from, at: pointOf(start) });
      return true;
    },
    onMove: (event) => setDrag((before) => before && { ...before, at: pointOf(event) }),
    onDrop(event): void {
      setDrag(undefined);
      const to = event && placeOf(event);
      if (!drag || !to || isSameSpot(drag.from, to)) return;
      onPress?.(to);
      dropped.current = `${selected?.square}${board.box(to)?.square}`;
    },
  });

  const targets = selected?.targets ?? [];
  const lastSquares: readonly string[] = board.lastMove ? squaresOf(board.lastMove) : [];
  const checked = board.players.find((player) => player.inCheck)?.starBox;

  function square(spot: Spot): SquareLook {
    const box = board.box(turn(spot)) as ChessBox;
    const { piece } = box;
    const isTarget = targets.includes(box);
    const isLast = lastSquares.includes(box.square);
    const words = [
      box.square,
      piece ? `Player ${piece.seat + 1}'s ${piece.name}` : "empty",
      box === selected && "selected",
      isTarget && (piece ? "can be taken" : "can move here"),
      isLast && "last move",
      box === checked && "in check",
    ];
    return {
      label: words.filter(Boolean).join(", "),
      class: classes({
        "is-dark": (spot.x + spot.y) % 2 === 0,
        "is-last": isLast,
        "is-selected": box === selected,
        "is-checked": box === checked,
        "is-target": isTarget,
        "is-occupied": piece,
        "is-handle": isMine(box),
        "is-over": isTarget && drag && isSameSpot(spotAt(drag.at), spot),
      }),
    };
  }

  function drawPiece(box: ChessBox): VNode | null {
    if (!box.piece) return null;
    const isHeld = drag && box === selected;
    const { x, y } = isHeld ? { x: drag.at.x - 0.5, y: drag.at.y - 0.5 } : turn(box.coordinate);
    const slides = box.square === lastSquares[1] && dropped.current !== board.lastMove;
    const [from] = slides && board.lastMove ? screenSpots(board.lastMove) : [];
    return (
      <div
        key={`${box.square}${box.piece.letter}`}
        class={classes({ piece: true, "is-held": isHeld, "is-sliding": from })}
        style={{ "--x": x, "--y": y, "--from-x": from?.x, "--from-y": from?.y }}
      >
        <Piece kind={box.piece.kind} seat={box.piece.seat} />
      </div>
    );
  }

  const inOrder = (labels: string): VNode[] =>
    (isFlipped ? [...labels].reverse() : [...labels]).map((label) => (
      <span key={label}>{label}</span>
    ));
  return (
    <div ref={surface} class={classes({ chessboard: true, "is-dragging": drag })}>
      <SquareGrid
        label="Board"
        width={SIZE}
        height={SIZE}
        square={square}
        onPress={onPress && ((spot) => press(turn(spot)))}
      />
      <div class="overlay" aria-hidden="true">
        <div class="files">{inOrder("abcde")}</div>
        <div class="ranks">{inOrder("54321")}</div>
        {board.boxes.map(drawPiece)}
        {hint && <Arrow spots={screenSpots(hint)} />}
      </div>
    </div>
  );
}

function Arrow({ spots }: { spots: Spot[] }): VNode {
  const [from, to] = spots as [Spot, Spot];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <svg class="arrow" viewBox="-.5 -.5 5 5" aria-hidden="true">
      <path
        d={`M.25 -.07H${length - 0.34}v-.15l.36 .22l-.36 .22v-.15H.25z`}
        transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      />
    </svg>
  );
}
