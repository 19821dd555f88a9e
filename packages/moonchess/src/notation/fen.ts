import type { InputReader } from "@games/core";
import { countSquares, SIZE } from "../moves/geometry";
import { kindAt } from "../moves/move-generator";
import { canTakeStar, type Position } from "../moves/position";

const LONGEST_FEN = 200;
const LONGEST_EPD = 4096;
const HIGHEST_COUNT = 999_999;
/** Each player's Star, Sun and Moon. */
const CAPITALS = "KSM";
const SMALL_LETTERS = "ksm";
const SPACE = 32;
const SLASH = 47;
const DIGIT_0 = 48;

/** All that a FEN says. */
export interface Fen {
  position: Position;
  /** Plies since the last capture. */
  clock: number;
  moveNumber: number;
}

/** Reads a FEN, which may stop anywhere after the side to move, or a line of EPD. */
export function parseFen(input: InputReader, reach: Int32Array): Fen {
  const isEpd = typeof input.value === "string" && input.value.includes(";");
  const fields = fieldsOf(input.text(1, isEpd ? LONGEST_EPD : LONGEST_FEN));
  const [layout = "", side, castling = "-", passant = "-", clock = "0", moveNumber = "1"] = fields;
  const position = parseLayout(input, layout, side === "b" ? 1 : 0);
  if (side !== "w" && side !== "b") input.refuse('must give the side to move, "w" or "b"');
  if (castling !== "-" || passant !== "-") {
    input.refuse('must have "-" as its third and fourth fields: no castling and no en passant');
  }
  if (fields.length > 6) input.refuse(`must have at most 6 fields, not ${fields.length}`);
  if (!/^\d{1,6}$/.test(clock) || !/^\d{1,6}$/.test(moveNumber)) {
    input.refuse(`must have counts from 0 to ${HIGHEST_COUNT} as its fifth and sixth fields`);
  }
  if (canTakeStar(reach, position)) input.refuse("has the waiting side in check");
  return { position, clock: Number(clock), moveNumber: Number(moveNumber) || 1 };
}

/**
 * The fields of a FEN. EPD has operations after the fourth field, each ended by ";", and two of
 * them stand for the last two fields: `hmvc`, the half-move clock, and `fmvn`, the move number.
 */
function fieldsOf(text: string): string[] {
  const [head = "", ...rest] = text.split(";");
  const fields = head.trim().split(/\s+/);
  if (rest.length === 0) return fields;
  const opcode = fields.findIndex((field, index) => index >= 4 && /^[a-z]/i.test(field));
  if (opcode >= 0) fields.length = opcode;
  if (fields.length !== 4) return fields;
  const unquoted = text.replace(/"[^"]*"/g, "");
  const clock = /\bhmvc\s+(\d+)/.exec(unquoted)?.[1] ?? "0";
  return [...fields, clock, /\bfmvn\s+(\d+)/.exec(unquoted)?.[1] ?? "1"];
}

/** Reads what {@link makePosition} writes. A view holds up to 50 of these, so it splits nothing. */
export function parsePosition(input: InputReader): Position {
  const text = input.text(1, LONGEST_FEN);
  const side = text.endsWith(" b") ? 1 : 0;
  if (side === 0 && !text.endsWith(" w")) input.expected("the first two fields of a FEN");
  return parseLayout(input, text, side, text.length - 2);
}

/** Reads a FEN's first field, which ends at `end` of `text`. */
function parseLayout(input: InputReader, text: string, side: number, end = text.length): Position {
  let own = 0;
  let foe = 0;
  let suns = 0;
  let moons = 0;
  let rank = SIZE - 1;
  let file = 0;
  for (let index = 0; index <= end; index++) {
    // The end counts as one more "/", which checks the last rank.
    const character = index < end ? (text[index] as string) : "/";
    if (character === "/") {
      if (file !== SIZE) input.refuse(`must have 5 boxes in rank ${rank + 1}, not ${file}`);
      if ((rank === 0) !== (index === end)) input.refuse('must have 5 ranks, parted by "/"');
      rank--;
      file = 0;
    } else if (character >= "1" && character <= "9") file += Number(character);
    else {
      const bit = 1 << (file++ * SIZE + rank);
      if (character === "S" || character === "s") suns |= bit;
      else if (character === "M" || character === "m") moons |= bit;
      else if (character !== "K" && character !== "k") {
        input.expected("written with S, M, K, s, m, k, 1 to 5 and /");
      }
      // Capitals, which sort first, are Player 1's.
      const seat = character < "a" ? 0 : 1;
      if (seat === side) own |= bit;
      else foe |= bit;
    }
  }
  const stars = ~(suns | moons);
  if (countSquares(own & stars) !== 1 || countSquares(foe & stars) !== 1) {
    input.refuse("must have exactly one Star a side, K and k");
  }
  return { side, own, foe, suns, moons };
}

/** The first two fields of a FEN. */
export function makePosition({ side, own, foe, suns, moons }: Position): string {
  const ofPlayer2 = side === 0 ? foe : own;
  // Codes, as joining the text piece by piece would be most of the cost of a view.
  const codes: number[] = [];
  for (let rank = SIZE - 1; rank >= 0; rank--) {
    let empty = 0;
    for (let square = rank; square < SIZE * SIZE; square += SIZE) {
      if ((((own | foe) >> square) & 1) === 0) empty++;
      else {
        if (empty > 0) codes.push(DIGIT_0 + empty);
        const letters = (ofPlayer2 >> square) & 1 ? SMALL_LETTERS : CAPITALS;
        codes.push(letters.charCodeAt(kindAt(square, suns, moons)));
        empty = 0;
      }
    }
    if (empty > 0) codes.push(DIGIT_0 + empty);
    codes.push(rank > 0 ? SLASH : SPACE);
  }
  codes.push("wb".charCodeAt(side));
  return String.fromCharCode(...codes);
}

/** `head` is its first two fields, for a caller who has them already. */
export function makeFen(fen: Fen, head = makePosition(fen.position)): string {
  return `${head} - - ${fen.clock} ${Math.min(fen.moveNumber, HIGHEST_COUNT)}`;
}
