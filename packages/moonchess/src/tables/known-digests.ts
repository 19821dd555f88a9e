// Solving is deterministic, so the default variant's tables are known in advance. These digests are
// of a full solve. Each is also the last word of the sums that `games tables` keeps for its table.
import { builtInName } from "../pieces/variants";
import type { Layout } from "./layout";

/** Where the start's Moons can come. */
const MOON_SQUARES = 0xaaaaaa;
/** By material, read as a number in base 3. Each is in base 36, which gzip packs best. */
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
