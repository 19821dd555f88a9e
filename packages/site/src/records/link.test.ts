import { deflateSync } from "node:zlib";
import { createRng } from "@games/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FUZZ, mistyped } from "../fuzz.fixture";
import { parseRoute } from "../shell/route";
import golden from "../storage/fixtures/format-1.json";
import { LONGEST_LINK, makeLink, parseLink } from "./link";

const RECORD = golden.moonchess.data.record;
const LINK =
  "1.eJxdy7EKgzAQBuBXCf8cSQ_rklcoTo6SIdbTSpuceEEH8d0LHTt_fCcm2VIs8GQxx8TwSCL5-WJVWOy86SL5x8o8wmOWz8gZFrKWRbLCn9jjtsRc_vLEGR5Kb1KX6uQa19at6-hBnTlMZSpzM4TLQguvCt_3iDQQgu0R70ODEK4vXEcxdQ";
const PLAIN = /^It (is too long|is damaged|holds more than|comes from a newer)/;

const pack = (bytes) => `1.${deflateSync(bytes).toString("base64url")}`;

test("a link of format 1 is still read, also with a sentence's punctuation after it", async () => {
  for (const end of ["", ".", ").", "%20", "?utm_source=chat"]) {
    expect(await parseLink(LINK + end)).toEqual(RECORD);
  }
});

test("any JSON comes back from its link", async () => {
  const comesBack = fc.asyncProperty(fc.json({ stringUnit: "binary" }), async (text) => {
    const link = await makeLink(JSON.parse(text));
    expect(link).toMatch(/^1\.[\w-]+$/);
    expect(JSON.stringify(await parseLink(link))).toBe(JSON.stringify(JSON.parse(text)));
  });
  await fc.assert(comesBack, FUZZ);
});

test("the longest game of Catch, all of it random, fits in half of the limit", async () => {
  const rng = createRng(1);
  const action = () => ["left", "down", "up", "right", "none"][rng.int(5)];
  const steps = Array.from({ length: 100_000 }, () => [action(), action()]);
  expect((await makeLink({ steps })).length).toBeLessThan(LONGEST_LINK / 2);
});

test.each([
  ["cut short", LINK.slice(0, -3), "damaged or cut short"],
  ["without its format", LINK.slice(2), "damaged or cut short"],
  ["not JSON", pack("hello"), "damaged or cut short"],
  ["newer", "2.abc", "newer version"],
  ["too long", `1.${"A".repeat(LONGEST_LINK)}`, "too long"],
  ["short, but huge when unpacked", pack(Buffer.alloc(17 * 2 ** 20, " ")), "more than 16 MB"],
])("a link that is %s is refused", async (_, link, why) => {
  await expect(parseLink(link)).rejects.toThrow(why);
});

test("a damaged address gives a page, and its link the record or a plain error", async () => {
  const addresses = fc.oneof(
    mistyped(`#/moonchess/${LINK}`),
    fc.string({ unit: "binary" }).map((text) => `#/catch/1.${text}`),
    fc.uint8Array({ minLength: 8 }).map((bytes) => `#/catch/${pack(bytes)}`),
  );
  const isPlain = fc.asyncProperty(addresses, async (address) => {
    const route = parseRoute(address);
    if (route.page !== "replay") expect(["home", "missing", "game"]).toContain(route.page);
    else {
      await parseLink(route.link).then(
        (record) => expect(record).toEqual(RECORD),
        (error) => expect(error.message).toMatch(PLAIN),
      );
    }
  });
  await fc.assert(isPlain, FUZZ);
});
