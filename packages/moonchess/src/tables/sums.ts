// Checksums of a table's file. They guard against accidents, not against forgery.
import { builtInName, MOON_SQUARES } from "../pieces/variants";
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

// Solving is deterministic, so the default variant's digests are known in advance, from a full solve.
// They go by material, read as a number in base 3. Each is in base 36, which gzip packs best.
const DIGESTS =
  "trwbyful0unov3sb5jpoqg06ntu6fq0fo84fq4v3usci22c457tewt" +
  "xg3ne7ncry5rxmolirqaf25p0js2hz83w2lrwn35x927xtj2mauyrm" +
  "qh37e0onx2bvk9ghv340ro8qqnqy6e8gvekkgnp4sdn1zyska8ru66" +
  "xbjlgt9tkls44bpvad52xs2y3nj7ujrwu0fxeo8by9ltaqvrnf8w9a" +
  "fqugxxfsopgwzhd9hm7xrx3neu9fca23207daadrgwyld7xxpill7g" +
  "190f6etxx0ywp695cp2kdptr4b0feab528o81vi32rmlgiqgo0xgtb" +
  "1uyoja17ga965sc3d21aaq5z0u8pu197ugys60delzdd5o9vjqedom" +
  "1xzqf6svqfmq4v2wcd1j6oly6h2c7c3gvace3snux5dd87y7kokz6a" +
  "56afs9ila4j89l43coy9ydbl6jxtey5xij4onnc8kgtj0ze7ddgdq4";

export function knownDigest({ material, all }: Layout): number | null {
  const isDefault = builtInName(all.reach) === "moonchess" && all.moonSquares === MOON_SQUARES;
  if (!isDefault || Math.max(...material) > 2) return null;
  const at = 6 * material.reduce((digits, count) => digits * 3 + count);
  return Number.parseInt(DIGESTS.slice(at, at + 6), 36);
}
