import { expect, test } from "vitest";
import { FileProblem, LARGEST_FILE, parseJsonFile } from "./json-file";

const VALUE = { name: 'Zoë "[{" 東京 \\', steps: [["a"]] };
const TEXT = JSON.stringify(VALUE, null, 2);

test.for([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}\r\n`)],
  ["UTF-16LE", Buffer.from(TEXT, "utf16le")],
  ["UTF-16LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(TEXT, "utf16le").swap16()],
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
  ["is binary", Buffer.alloc(100)],
  ["is not valid JSON at line 2, column 8.", Buffer.from('{\r\n"a": 1,}')],
  ["at line 2, column 6.", Buffer.from('{\n"a": NaN}')],
  ["at line 1, column 1.", Buffer.from("// teams\n{}")],
  ["at line 1, column 5.", Buffer.from("[1,2,]")],
  ["is nested more than 64", Buffer.from(`${"[".repeat(65)}${"]".repeat(65)}`)],
  ["limit of 16 MB", Buffer.alloc(LARGEST_FILE + 1, " ")],
  ["Save it again as UTF-8.", Buffer.from('{"name":"Zoë"}', "latin1")],
])("a refusal says: %s", ([message, bytes]) => {
  expect(() => parseJsonFile(bytes)).toThrow(FileProblem);
  expect(() => parseJsonFile(bytes)).toThrow(message);
});
