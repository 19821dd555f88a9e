// No byte of a table is used before its block has matched a sum that is known to be right.
//
// The sums are kept beside the table, followed by their digest. The solver takes them from what it
// means to write. Where they are missing or damaged, those of the file as it stands are no proof,
// until their digest matches one that is known in advance or worked out from the rules.
import { type Layout, nameOf, oneApart } from "./layout";
import { solveTable } from "./solver/solve-table";
import type { RowSource } from "./solver/successors";
import { sharedBytes, Team } from "./solver/team";
import { addSums, BLOCK, countBlocks, digestOf, knownDigest, sumOf } from "./sums";
import { bytesOf, damaged, fileNameOf, readHeader, startsOf, WORD } from "./table-file";
import type { TableSource } from "./types";

/** How many bytes are read at a time, to check a whole table. */
const CHUNK = 1_048_576;
/** A search comes back to the same blocks, so this many stay in memory once checked. */
const SLOTS = 4096;

/** The name ends with the format. */
const sumsNameOf = ({ material }: Layout): string => `${nameOf(material)}.sums1`;

/** A table's file, with the sums that it must match. */
interface Proof {
  readonly name: string;
  readonly size: number;
  readonly sums: Int32Array;
}

/** Reads the tables of a store, and throws rather than hand out a damaged byte. */
export class Checker {
  readonly #store: TableSource;
  /** `null` for a table that has failed, since finding that out again could take long. */
  readonly #proofs = new Map<Layout, Proof | null>();
  readonly #cache = new Uint8Array(SLOTS * BLOCK);
  readonly #words = new Uint32Array(this.#cache.buffer);
  /** Whose block is in each slot of the cache, and which. */
  readonly #owners = new Array<Proof | null>(SLOTS).fill(null);
  readonly #blocks = new Int32Array(SLOTS);

  constructor(store: TableSource) {
    this.#store = store;
  }

  readonly won: RowSource = (layout, slice) => this.#readSlice(layout, "won", slice);
  readonly lost: RowSource = (layout, slice) => this.#readSlice(layout, "lost", slice);

  byteAt(layout: Layout, offset: number): number {
    return this.#cache[this.#load(layout, offset)] as number;
  }

  wordAt(layout: Layout, offset: number): number {
    return this.#words[this.#load(layout, offset) / WORD] as number;
  }

  /** Reads the whole table. Ask about the smaller ones first. */
  isSound(layout: Layout): boolean {
    return this.#proofOf(layout, true) !== null;
  }

  /** Keeps sums that are known to be right, so that no later run reads the table whole. */
  keep(layout: Layout, sums: Int32Array): void {
    const name = sumsNameOf(layout);
    try {
      this.#store.write?.(name, 0, bytesOf(sums));
      this.#store.write?.(name, sums.byteLength, bytesOf(Int32Array.of(digestOf(layout, sums))));
      this.#store.finish?.(name);
    } catch {
      // Tables on a disk that is read-only or full still serve, and are proved again next time.
    }
  }

  #readSlice(layout: Layout, part: "won" | "lost", slice: number): Int32Array {
    const bytes = new Uint8Array(layout.sliceRows * WORD);
    const start = startsOf(layout)[part] + slice * bytes.length;
    for (let done = 0, length = 0; done < bytes.length; done += length) {
      const at = this.#load(layout, start + done);
      length = Math.min(BLOCK - (at % BLOCK), bytes.length - done);
      bytes.set(this.#cache.subarray(at, at + length), done);
    }
    return new Int32Array(bytes.buffer);
  }

  /** Brings a byte's block into the cache, and says where the byte is there. */
  #load(layout: Layout, offset: number): number {
    const proof = this.#proofOf(layout);
    if (!proof) throw damaged(layout.material);
    const block = Math.floor(offset / BLOCK);
    const slot = (block + proof.size) % SLOTS;
    if (this.#owners[slot] !== proof || this.#blocks[slot] !== block) {
      const length = Math.min(BLOCK, proof.size - block * BLOCK);
      const fresh = this.#cache.subarray(slot * BLOCK, slot * BLOCK + length);
      this.#owners[slot] = null;
      this.#store.read(proof.name, block * BLOCK, fresh);
      if (sumOf(fresh, block * BLOCK, block) !== proof.sums[block]) throw damaged(layout.material);
      this.#owners[slot] = proof;
      this.#blocks[slot] = block;
    }
    return slot * BLOCK + (offset % BLOCK);
  }

  #proofOf(layout: Layout, readsAll = false): Proof | null {
    if (!this.#proofs.has(layout)) this.#proofs.set(layout, this.#prove(layout, readsAll));
    return this.#proofs.get(layout) as Proof | null;
  }

  #prove(layout: Layout, readsAll: boolean): Proof | null {
    const name = fileNameOf(layout.material);
    const size = this.#store.size(name);
    // Zeros at the end add nothing to a sum, so the header must vouch for the length.
    if (!size || typeof readHeader(this.#store, layout.material) === "string") return null;
    const kept = this.#keptSums(layout, countBlocks(size));
    if (kept && !readsAll) return { name, size, sums: kept };
    const sums = new Int32Array(countBlocks(size));
    const chunk = new Uint8Array(Math.min(CHUNK, size));
    for (let offset = 0; offset < size; offset += CHUNK) {
      const bytes = chunk.subarray(0, size - offset);
      this.#store.read(name, offset, bytes);
      addSums(sums, offset, bytes);
    }
    const right = kept ? digestOf(layout, kept) : (knownDigest(layout) ?? this.#derive(layout));
    if (digestOf(layout, sums) !== right) return null;
    if (!kept) this.keep(layout, sums);
    return { name, size, sums };
  }

  #keptSums(layout: Layout, blocks: number): Int32Array | null {
    const words = new Int32Array(blocks + 1);
    if (this.#store.size(sumsNameOf(layout)) !== words.byteLength) return null;
    this.#store.read(sumsNameOf(layout), 0, bytesOf(words));
    const sums = words.subarray(0, blocks);
    return digestOf(layout, sums) === words[blocks] ? sums : null;
  }

  /** The digest that the rules give, or `null` if a smaller table that they need has failed. */
  #derive(layout: Layout): number | null {
    const smaller = oneApart(layout.material, -1).map((material) => layout.all.of(material));
    if (!smaller.every((each) => this.#proofOf(each))) return null;
    const team = new Team(0, 1, new ArrayBuffer(sharedBytes([layout])));
    return digestOf(layout, solveTable(layout, team, this));
  }
}
