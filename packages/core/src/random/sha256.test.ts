import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { toHex } from "./rng";
import { sha256 } from "./sha256";

test("it agrees with Node's on UTF-16, at every length across three blocks", () => {
  for (let length = 0; length <= 100; length++) {
    const text = String.fromCharCode(...Array.from({ length }, (_, at) => 65_535 - 601 * at));
    const bytes = Buffer.from(text, "utf16le").swap16();
    expect(toHex(sha256(text))).toBe(createHash("sha256").update(bytes).digest("hex"));
  }
});
