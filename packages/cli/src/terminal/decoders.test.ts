import { describe, expect, test } from "vitest";
import { KeyDecoder, nameOf } from "./key-decoder";
import { LineDecoder, LONGEST_LINE } from "./line-decoder";

const key = (name) => ({ type: "key", name });
const text = (text) => ({ type: "text", text });
const byteByByte = (bytes) => [...bytes].map((byte) => Uint8Array.of(byte));

describe("keys, whole and a byte at a time", () => {
  // The sequences are xterm's, from its "Control Sequences".
  test.for([
    ["aé日", [text("a"), text("é"), text("日")]],
    ["\r\n\n\x7f\b\t\x03", ["enter", "enter", "backspace", "backspace", "tab", "ctrl-c"].map(key)],
    ["\x1b[A\x1bOB\x1b[1;5C\x1b[D", ["up", "down", "right", "left"].map(key)],
    ["\x1b[5~\x1b[6;2~\x1b[1~\x1bOF", ["page-up", "page-down", "home", "end"].map(key)],
    ["\x1b[<0;120;3M\x1b[<0;120;3m", [{ type: "click", column: 119, row: 2 }]],
    ["\x1b[M *%\x1b[M#*%", [{ type: "click", column: 9, row: 4 }]],
    // The keypad in application mode, and rxvt's Shift and Ctrl with Home, End and the arrows.
    ["\x1bOq\x1bOp\x1bOy\x1bOm\x1bOM", [..."109-"].map(text).concat(key("enter"))],
    ["\x1b[7$b7\x1b[8^", [key("home"), text("b"), text("7"), key("end")]],
    ["\x1b[a\x1bOd", ["up", "left"].map(key)],
    // The wheel, the right button, F1, F5 and a focus report.
    ["\x1b[<64;1;1M\x1b[<2;1;1M\x1bOP\x1b[15~\x1b[Ia", [text("a")]],
    ["\x1b\x1b[A\x1b", ["escape", "up", "escape"].map(key)],
    ["a\x1b[<0;1", [text("a")]],
  ])("%j", ([input, keys]) => {
    for (const chunks of [[Buffer.from(input)], byteByByte(Buffer.from(input))]) {
      const decoder = new KeyDecoder();
      expect([...chunks.flatMap((chunk) => decoder.push(chunk)), ...decoder.flush()]).toEqual(keys);
    }
  });
});

test.for([
  ["Latin", "asdfHJKL"],
  ["Russian", "фываРОЛД"],
  ["Ukrainian", "фіваролд"],
  ["Greek", "ασδφηξκλ"],
  ["Hebrew", "שדגכיחלך"],
  ["Arabic", "شسيباتنم"],
])("on a %s keyboard, the home row steers", ([, row]) => {
  expect([...row].map((letter) => nameOf(text(letter))).join("")).toBe("asdfhjkl");
});

describe("lines", () => {
  const linesOf = (chunks) => {
    const decoder = new LineDecoder();
    return [...chunks.flatMap((chunk) => decoder.push(chunk)), ...decoder.end()];
  };
  const mixed = "a1\r\n\nZoë\rlast";

  test.for([
    ["UTF-8", Buffer.from(mixed)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${mixed}`)],
    ["UTF-8 files joined, each with a mark", Buffer.from("\ufeffa1\r\n\n\ufeffZoë\rlast")],
    ["UTF-16LE with a mark", Buffer.from(`\ufeff${mixed}`, "utf16le")],
    ["UTF-16BE with a mark", Buffer.from(`\ufeff${mixed}`, "utf16le").swap16()],
  ])("in %s, whole and a byte at a time", ([, bytes]) => {
    expect(linesOf([bytes])).toEqual(["a1", "", "Zoë", "last"]);
    expect(linesOf(byteByByte(bytes))).toEqual(["a1", "", "Zoë", "last"]);
  });

  test("a single byte is a line", () => {
    expect(linesOf([Buffer.from("q")])).toEqual(["q"]);
  });

  test("an overlong line is cut, and cannot pass for its start", () => {
    const spaces = Buffer.alloc(LONGEST_LINE, " ");
    const [long, next] = linesOf([Buffer.from("a1"), spaces, spaces, Buffer.from("x\nb2\n")]);
    expect(long.length).toBeLessThan(LONGEST_LINE + 10);
    expect(long.trim()).not.toBe("a1");
    expect(next).toBe("b2");
  });
});
