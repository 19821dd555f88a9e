import { Piece } from "@games/boards/art";
import { capitalize, list } from "@games/common/wording";
import { VARIANT_NOTES } from "@games/demo/moonchess";
import {
  type MoonchessTypes,
  moonchessVariants,
  type PieceKind,
  type Stride,
} from "@games/moonchess";
import { isTouch, pressVerb } from "@games/site/internal";
import type { VNode } from "preact";

const KINDS: readonly PieceKind[] = ["sun", "moon", "star"];

/** A slide of this range crosses the board. */
const ACROSS = 4;

const STRAIGHT = ["forward", "back", "left", "right"];
const DIAGONAL = ["forward left", "forward right", "back left", "back right"];

/** The rules of the variant in `options`, for someone who has never played chess. */
export function HowToPlay({ options }: { options?: MoonchessTypes["options"] }): VNode {
  const variant = options?.variant ?? "moonchess";
  const { moves } = typeof variant === "string" ? moonchessVariants[variant] : variant;
  const others = Object.entries(VARIANT_NOTES).filter(([name]) => name !== variant);
  return (
    <>
      <p>
        Player 1 has the light pieces and starts. The players take turns to move one piece. It may
        not hop over another, and if it lands on one of the other side's, it captures that piece,
        which leaves the board.
      </p>
      <h3>
        The pieces in {typeof variant === "string" ? capitalize(variant) : "a custom variant"}
      </h3>
      <ul class="piece-guide">
        {KINDS.map((kind) => (
          <li key={kind} class="abreast">
            <Piece kind={kind} seat={0} /> The {capitalize(kind)} {describeStrides(moves[kind])}.
          </li>
        ))}
      </ul>
      <p>
        A Star that the other side could capture is in <strong>check</strong>, and no move may leave
        your own Star in check. You win by pinning the other Star: a player who has no legal move
        loses, in check or not.
      </p>
      <p>
        It is a draw when a position comes three times, when only the Stars are left, or after 50{" "}
        <strong>plies</strong> without a capture. A ply is one player's move, so that is 25 each.
      </p>
      <p>
        {capitalize(pressVerb())} a piece and then a marked box, or drag it.
        {!isTouch() && (
          <>
            {" "}
            By keyboard, the arrows move, <kbd>Enter</kbd> presses and <kbd>Esc</kbd> lets go.
          </>
        )}
      </p>
      <h3>Other variants</h3>
      <ul>
        {others.map(([name, note]) => (
          <li key={name}>
            <strong>{capitalize(name)}.</strong> {note}.
          </li>
        ))}
      </ul>
    </>
  );
}

/** A piece's move list in words, such as "slides diagonally, or steps one box straight". */
function describeStrides(strides: readonly Stride[]): string {
  const ranges = new Set(strides.map(({ range }) => range));
  const phrases = [...ranges].map((range) => {
    const ways = nameWays(strides.filter((stride) => stride.range === range));
    if (range >= ACROSS) return `slides any distance ${ways}`;
    return range === 1 ? `steps one box ${ways}` : `slides up to ${range} boxes ${ways}`;
  });
  return phrases.join(", or ") || "cannot move";
}

function nameWays(strides: readonly Stride[]): string {
  const ways = strides.map(({ dx, dy }) =>
    `${["back", "", "forward"][dy + 1]} ${["left", "", "right"][dx + 1]}`.trim(),
  );
  const group = (all: string[], name: string): string[] =>
    all.every((way) => ways.includes(way)) ? [name] : all.filter((way) => ways.includes(way));
  return list([...group(STRAIGHT, "straight"), ...group(DIAGONAL, "diagonally")], "or");
}
