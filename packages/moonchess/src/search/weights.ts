import { InputReader } from "@games/core";
import { MOON, STAR, SUN } from "../moves/constants";
import { countSquares, SQUARES } from "../moves/geometry";
import { slot } from "../moves/move-generator";
import { builtInName, readVariant } from "../pieces/variants";
import type { VariantName } from "../types";
import tuned from "./tuned-weights.json";
import { BLOCK, BLOCKS, MOBILITIES, MOBILITY, PLACE, PLACES, WEIGHTS } from "./weight-layout";

// Weights are kept as text, a character each, which compresses far better than a list of numbers.
// The characters stand for 0, -1, 1, -2, 2 and so on. Small weights are the commonest, so they get
// the characters that are commonest in minified code, for which gzip has its shortest codes.
const ALPHABET =
  "etsr,n=()oia .lhucm;:f1{}d#02&/pbw[]3>5gM+yvS<|?k4-!$*KAIx`8ERT96^CqNj7OLzPUB~G_DJQVWFHZ@X%Y";
/** Past the alphabet, a character's code is this much more than its place, and so past ASCII's. */
const SHIFT = 35;

export function decodeWeights(text: string): Int16Array {
  return Int16Array.from(text, (character) => {
    const place = ALPHABET.indexOf(character);
    const code = place < 0 ? character.charCodeAt(0) - SHIFT : place;
    return code % 2 === 0 ? code / 2 : -(code + 1) / 2;
  });
}

export function encodeWeights(weights: Iterable<number>): string {
  const codes = Array.from(weights, (weight) => (weight >= 0 ? 2 * weight : -2 * weight - 1));
  return codes.map((code) => ALPHABET[code] ?? String.fromCharCode(SHIFT + code)).join("");
}

/**
 * What a kind of piece is worth, by how many moves it has on an empty board, from all squares together.
 * The line runs through the tuned worth of the built-in variants' pieces.
 */
export function pieceValue(reach: Int32Array, kind: number): number {
  let squares = 0;
  for (let square = 0; square < SQUARES; square++) {
    squares += countSquares(reach[slot(0, kind, square)] as number);
  }
  return Math.round(28 + (2 / 3) * squares);
}

/** Weights for any variant: material, mobility and a liking for the centre. */
export function generalWeights(reach: Int32Array): Int16Array {
  const weights = new Int16Array(WEIGHTS);
  for (const kind of [STAR, SUN, MOON]) {
    const value = kind === STAR ? 0 : pieceValue(reach, kind);
    const step = kind === STAR ? 8 : 3;
    for (let block = 0; block < BLOCKS; block++) {
      const sign = block % 2 === 0 ? 1 : -1;
      for (let place = 0; place < PLACES; place++) {
        weights[block * BLOCK + PLACE + kind * PLACES + place] = sign * (value - place * step);
      }
      for (let moves = 0; moves < MOBILITIES; moves++) {
        const bonus = 2 * step * Math.sqrt(moves);
        weights[block * BLOCK + MOBILITY + kind * MOBILITIES + moves] = sign * bonus;
      }
    }
  }
  return weights;
}

const TUNED = /* @__PURE__ */ readTuned();

/** They are stored as their differences from the general weights. */
function readTuned(): Readonly<Record<VariantName, Int16Array>> {
  const read = (name: VariantName): Int16Array => {
    const general = generalWeights(readVariant(new InputReader(name)).reach);
    return decodeWeights(tuned[name]).map((change, index) => change + (general[index] as number));
  };
  return { moonchess: read("moonchess"), crescent: read("crescent"), nova: read("nova") };
}

/** The tuned weights if the pieces move as in a built-in variant, and else the general ones. */
export function weightsFor(reach: Int32Array): Int16Array {
  const name = builtInName(reach);
  return name ? TUNED[name] : generalWeights(reach);
}
