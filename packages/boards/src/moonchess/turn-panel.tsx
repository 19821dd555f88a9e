import type { Selection } from "@games/moonchess";
import type { VNode } from "preact";
import { Piece } from "./art";

interface TurnProps {
  names: readonly string[];
  selection: Selection;
  /** What the mover is doing, such as "thinking". */
  doing: string | undefined;
  /** Said in place of "No piece is selected". */
  remark: string;
  hint: string | undefined;
}

/** Whose turn it is, the selected piece and its move list. */
export function TurnPanel({ names, selection, doing, remark, hint }: TurnProps): VNode {
  const { player, selected, targets } = selection;
  const mover = doing && player.seat;
  const moves = targets.map((box) => box.square).join(", ") || "none";
  return (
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
            <strong>
              {selected.piece?.name} on {selected.square}.
            </strong>{" "}
            Moves: {moves}.
          </>
        ) : (
          remark || <span class="hint">No piece is selected.</span>
        )}{" "}
        <strong>{hint}</strong>
      </p>
    </section>
  );
}
