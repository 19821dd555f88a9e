// Checksums of a table's file. They guard against accidents, not against forgery.
import { keyOf, type Layout } from "./layout";

/** The bytes that share a sum. A probe reads whole blocks, so they are small. */
export const BLOCK = 1024;

const FACTORS = /* @__PURE__ */ Int32Array.from(
  { length: BLOCK },
  (_, at) => mix(mix(mix(1, at), at), at) | 1,
);

function mix(digest: number, word: number): number {
  const product = Math.imul(digest ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export const countBlocks = (bytes: number): number => Math.ceil(bytes / BLOCK);

/**
 * The sum of those `bytes` that fall in a block, if they stand at `offset` in the file.
 * The sums of a block's parts add up to its own, so threads can sum a file as they write it.
 */
export function sumOf(bytes: Uint8Array, offset: number, block: number): number {
  const start = (block * BLOCK - offset) | 0;
  const end = Math.min(bytes.length, start + BLOCK);
  // The local constant and the mask each make the loop faster.
  const factors = FACTORS;
  let sum = 0;
  for (let at = Math.max(0, start); at < end; at++) {
    sum = (sum + Math.imul(bytes[at] as number, factors[(at - start) & (BLOCK - 1)] as number)) | 0;
  }
  return sum;
}

/** Adds a part of a file to the sums of its blocks. */
export function addSums(sums: Int32Array, offset: number, bytes: Uint8Array): void {
  for (let block = Math.floor(offset / BLOCK); block * BLOCK < offset + bytes.length; block++) {
    Atomics.add(sums, block, sumOf(bytes, offset, block));
  }
}

/** A number of 31 bits for all of a table's sums, and for which table they belong to. */
export function digestOf({ material, all }: Layout, sums: Int32Array): number {
  return sums.reduce(mix, all.reach.reduce(mix, mix(keyOf(material), all.moonSquares))) >>> 1;
}
