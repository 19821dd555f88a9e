import { createHash } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { Session } from "../session";
import { thrownBy, vaultRules } from "../vault.fixture";
import { createRng } from "./rng";
import { createTurnRng } from "./seat-seed";

const words = (rng) => Array.from({ length: 4 }, () => rng.int(2 ** 32));

afterEach(() => vi.unstubAllGlobals());

test.each(["7", "", "ünï\u{1f3b2}\ud800"])("a seat's seed is a hash of the seed %j", (seed) => {
  const session = new Session(vaultRules(), { seed });
  for (const seat of [0, 1]) {
    const bytes = Buffer.from(`${seat}/${seed}`, "utf16le").swap16();
    const hash = createHash("sha256").update(bytes).digest("hex");
    expect(session.seatSeed(seat)).toBe(hash.slice(0, 32));
  }
});

test("a turn's chance follows from the seat's seed and the step alone", () => {
  const session = new Session(vaultRules(), { seed: "secret", options: { target: 100 } });
  const seen = new Set();
  for (let step = 0; step < 4; step++, session.step("roll")) {
    for (const seat of [0, 1]) {
      const drawn = words(session.turn(seat).rng);
      expect(drawn).toEqual(words(createTurnRng(session.seatSeed(seat), step)));
      seen.add(drawn.join());
    }
  }
  expect(seen.size).toBe(8);
});

test.each([undefined, {}])("where crypto is %j, a seed is asked for", (crypto) => {
  vi.stubGlobal("crypto", crypto);
  for (const start of [() => new Session(vaultRules()), () => createRng()]) {
    const error = thrownBy(start);
    expect(error.code).toBe("bad-options");
    expect(error.message).toMatch(/seed must be given/);
  }
  expect(new Session(vaultRules(), { seed: 1 }).active).toEqual([0]);
});
