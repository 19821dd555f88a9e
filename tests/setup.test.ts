import { expect, test } from "vitest";
import { quoteForWindows } from "../scripts/setup.js";

// By Microsoft's "Parsing C command-line arguments".
test.for([
  ["C:\\My Games\\a&b", '"C:\\My Games\\a&b"'],
  ["C:\\My Games\\", '"C:\\My Games\\\\"'],
  ['say "hi"', '"say ""hi"""'],
  ['a\\"b', '"a\\\\""b"'],
  ["", '""'],
])("Windows gets %j as one argument", ([word, quoted]) => {
  expect(quoteForWindows(word)).toBe(quoted);
});
