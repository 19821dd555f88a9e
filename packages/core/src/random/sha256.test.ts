import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { toHex } from "./rng";
import { sha256 } from "./sha256";

const digest = (bytes) => toHex(sha256([...bytes]));

// NIST's examples for FIPS 180.
test.each([
  ["", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"],
  ["abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"],
  [
    "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
    "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
  ],
])("the published digest of %j", (text, expected) => {
  expect(digest(Buffer.from(text))).toBe(expected);
});

test("the published digest of a million letters", () => {
  expect(digest(Buffer.alloc(1_000_000, "a"))).toBe(
    "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
  );
});

test("it agrees with Node's at every length across three blocks", () => {
  for (let length = 0; length <= 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, at) => 255 - at);
    expect(digest(bytes)).toBe(createHash("sha256").update(bytes).digest("hex"));
  }
});
