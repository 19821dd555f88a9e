import type { Selection } from "@games/moonchess";
import type { VNode } from "preact";
import { Piece } from "./art";

interface TurnProps {
  names: readonly string[];
  selection: Selection;
  /** What the mover is doing, such as "thinking". */
  doing: string;
  hint: string;
}

/** Whose turn it is, the selected piece and its move list. */
export function TurnPanel({ names, selection, doing, hint }: TurnProps): VNode {
  const { player, selected, targets } = selection;
  const moves = targets.map((box) => box.square).join(", ") || "none";
  return (
    <section class="stack" aria-label="Turn">
      <ul class="sides">
        {names.map((name, seat) => (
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
