import { createHash, randomBytes } from "node:crypto";

/** Crockford's base 32, which has no two characters that are easily confused. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const INVITE_LENGTH = 10;
const ID_LENGTH = 24;

/** A name for the parts that does not give them away. */
export function hash(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** The same parts give the same id, so a request that comes twice makes one match. */
export function matchId(...parts: unknown[]): string {
  return hash("match", ...parts).slice(0, ID_LENGTH);
}

export function isMatchId(text: string): boolean {
  return text.length === ID_LENGTH && /^[0-9a-f]+$/.test(text);
}

export function randomSeed(): string {
  return randomBytes(16).toString("hex");
}

export function randomInvite(): string {
  return Array.from(randomBytes(INVITE_LENGTH), (byte) => ALPHABET[byte % 32]).join("");
}

/** An invite as people type it: in any case, with spaces or dashes, O for 0, and I or L for 1. */
export function readInvite(text: string): string | undefined {
  const code = text.toUpperCase().replace(/[\s-]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
  return code.length === INVITE_LENGTH && /^[0-9A-Z]+$/.test(code) ? code : undefined;
}
