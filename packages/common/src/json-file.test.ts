import { expect, test } from "vitest";
import { FileProblem, LARGEST_FILE, parseJsonFile } from "./json-file";

const VALUE = { name: 'Zoë "[{" 東京 \\', steps: [["a"]] };
const TEXT = JSON.stringify(VALUE, null, 2);

test.for([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}\r\n`)],
  ["UTF-16LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["JSON with comments", Buffer.from(`// Ours\n${TEXT.replace("{", "{ /* all */")} // end`)],
  ["JSON with last commas", Buffer.from(TEXT.replace('"a"', '"a",').replace(/}$/, ",}"))],
  ["UTF-16BE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s is read", ([, bytes]) => {
  expect(parseJsonFile(bytes)).toEqual(VALUE);
});

test("a file cut at any byte is called cut off", () => {
  const bytes = Buffer.from(TEXT);
  for (let length = 1; length < bytes.length; length++) {
    expect(() => parseJsonFile(bytes.subarray(0, length))).toThrow("is cut off");
  }
});

test.for([
  ["is empty.", Buffer.from("\ufeff \r\n")],
  ["is not text", Buffer.alloc(100)],
  ["UTF-16 with a byte-order mark", Buffer.from('{"a":1}', "utf16le")],
  ["is not valid JSON at line 2, column 8.", Buffer.from('{\r\n"a": 1 "b": 2}')],
  ["at line 2, column 6.", Buffer.from('{\n"a": NaN}')],
  ["at line 1, column 6.", Buffer.from('{"a":}')],
  ["at line 1, column 4.", Buffer.from("{} x")],
  ['has "name" twice, the second on line 2.', Buffer.from('{"home":{"name":"A",\n"name":"B"}}')],
  ["more than a million values", Buffer.from(`[${"{},".repeat(1_000_000)}{}]`)],
  ["is nested more than 64", Buffer.from(`${"[".repeat(65)}${"]".repeat(65)}`)],
  ["limit of 16 MB", Buffer.alloc(LARGEST_FILE + 1, " ")],
  ["Save it again as UTF-8.", Buffer.from('{"name":"Zoë"}', "latin1")],
])("a refusal says: %s", ([message, bytes]) => {
  expect(() => parseJsonFile(bytes)).toThrow(FileProblem);
  expect(() => parseJsonFile(bytes)).toThrow(message);
});

test("__proto__ is a key like any other", () => {
  const value = parseJsonFile(Buffer.from('{"__proto__":{"a":1},"b":{"b":2}}'));
  expect(Object.entries(value)).toEqual([
    ["__proto__", { a: 1 }],
    ["b", { b: 2 }],
  ]);
});
