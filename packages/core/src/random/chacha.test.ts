import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { replay } from "../replay";
import { Session } from "../session";
import { vaultRules } from "../vault.fixture";
import { ChaCha } from "./chacha";
import { createRng } from "./rng";
import { createTurnRng } from "./seat-seed";
import { seededXoshiro } from "./xoshiro";

const LONG = "0123456789abcdef0123456789abcdef";
const words = (rng, count = 2) => Array.from({ length: count }, () => rng.int(2 ** 32));
const stream = (rng) => Buffer.from(Uint32Array.from(words(rng, 32)).buffer).toString("hex");
const sha256 = (text) =>
  createHash("sha256").update(Buffer.from(text, "utf16le").swap16()).digest();
const keyOf = (seed) =>
  Array.from({ length: 8 }, (_, at) => sha256(`/${seed}`).readInt32BE(4 * at));

// Cases 1 to 3 of draft-strombergson-chacha-test-vectors, for 8 rounds and a key of 256 bits.
test.each([
  [
    0,
    0,
    "3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e984ce172b9216f419f445367456d5619314a42a3da86b001387bfdb80e0cfe42d2aefa0deaa5c151bf0adb6c01f2a5adc0fd581259f9a2aadcf20f8fd566a26b5032ec38bbc5da98ee0c6f568b872a65a08abf251deb21bb4b56e5d8821e68aa",
  ],
  [
    1,
    0,
    "cf5ee9a0494aa9613e05d5ed725b804b12f4a465ee635acc3a311de8740489ea289d04f43c7518db56eb4433e498a1238cd8464d3763ddbb9222ee3bd8fae3c8b4355a7d93dd8867089ee643558b95754efa2bd1a8a1e2d75bcdb32015542638291941feb49965587c4fdfe219cf0ec132a6cd4dc067392e67982fe53278c0b4",
  ],
  [
    0,
    1,
    "2b8f4bb3798306ca5130d47c4f8d4ed13aa0edccc1be6942090faeeca0d7599b7ff0fe616bb25aa0153ad6fdc88b954903c22426d478b97b22b8f9b1db00cf06470bdffbc488a8b7c701ebf4061d75c5969186497c95367809afa80bd843b040a79abc6e73a91757f1db73c8eacfa543b38f289d065ab2f3032d377b8c37fe46",
  ],
])("the published stream of the key %i and the nonce %i", (key, nonce, expected) => {
  expect(stream(new ChaCha([key, 0, 0, 0, 0, 0, 0, 0], nonce))).toBe(expected);
});

test("a seed of 32 characters is hashed to a key, and a shorter one is not", () => {
  expect(stream(createRng(LONG))).toBe(stream(new ChaCha(keyOf(LONG))));
  expect(stream(createRng(LONG.slice(1)))).toBe(stream(seededXoshiro(LONG.slice(1))));
});

test.each([0, 5, 16, 31])("a copy made after %i draws goes on alike, and apart", (drawn) => {
  const rng = new ChaCha(LONG);
  words(rng, drawn);
  const copy = rng.copy();
  expect(stream(rng)).toBe(stream(copy));
});

test("a drawn seed makes a record of format 3, which replays", () => {
  const session = new Session(vaultRules());
  session.step("roll");
  const record = session.record();
  const rng = new ChaCha(keyOf(record.seed));
  expect(record.format).toBe(3);
  expect(
    [session.view(0).codes[0], session.view(1).codes[1], session.view(0).points[0]].map(Number),
  ).toEqual([1, 2, 3].map(() => 1 + rng.int(6)));
  expect(replay(vaultRules(), record).view(0)).toEqual(session.view(0));
});

test("a seat's chance is as hard to foresee as the game's", () => {
  const session = new Session(vaultRules(), { seed: LONG });
  session.step("roll");
  const seatSeed = sha256(`1/${LONG}`).toString("hex");
  const expected = stream(new ChaCha(keyOf(seatSeed), 1));
  expect(session.seatSeed(1)).toBe(seatSeed);
  expect(stream(session.turn(1).rng)).toBe(expected);
  expect(stream(createTurnRng(seatSeed, 1))).toBe(expected);
});

// The numbers are those that the release of formats 1 and 2 gives.
test.each([1, 2])("a record of format %i keeps its generator, however long its seed", (format) => {
  let drawn: number[] = [];
  const { create } = vaultRules();
  const rules = vaultRules(undefined, {
    create(options, rng) {
      drawn = words(rng);
      return create(options, rng);
    },
  });
  const record = { format, game: "vault", version: 1, seed: LONG, options: {}, steps: [["roll"]] };
  const session = replay(rules, record);
  expect(drawn).toEqual([196195571, 1077760760]);
  expect(words(session.turn(1).rng)).toEqual([3970585267, 2061084831]);
  expect(session.record().format).toBe(1);
});

test("golden: a bot's chance under a short seed", () => {
  const session = new Session(vaultRules(), { seed: "golden" });
  session.step("roll");
  expect(words(session.turn(1).rng)).toEqual([2694326183, 521660692]);
});
