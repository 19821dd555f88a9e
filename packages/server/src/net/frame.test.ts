import { expect, test } from "vitest";
import { Sender } from "ws";
import { toTextFrame } from "./frame";

test.each([3, 125, 126, 65_535, 65_536])("a frame of %i bytes is the one that ws makes", (size) => {
  for (const text of ["x".repeat(size), `€${"x".repeat(size - 3)}`]) {
    const theirs = Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 }));
    expect(toTextFrame(text).equals(theirs)).toBe(true);
  }
});
