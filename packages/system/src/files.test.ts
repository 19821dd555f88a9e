import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder, OWNER_ONLY, replaceFile } from "./index";

function scratch() {
  const folder = fs.mkdtempSync(join(tmpdir(), "games-system-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return [folder, join(folder, "file")];
}

test("a file is replaced through its link, past what a killed writer left", () => {
  const [folder, file] = scratch();
  fs.writeFileSync(file, "old", { mode: 0o644 });
  fs.symlinkSync("file", join(folder, "link"));
  fs.writeFileSync(join(folder, ".file.writing"), "half");
  fs.mkdirSync(`${file}.lock`);
  fs.utimesSync(`${file}.lock`, 0, 0);
  replaceFile(join(folder, "link"), () => `${fs.readFileSync(file)} and new`, OWNER_ONLY);
  expect(fs.readFileSync(file, "utf8")).toBe("old and new");
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(folder).sort()).toEqual(["file", "link"]);
});

test("a running process keeps its folder, however old its lock is", () => {
  const [folder, lock] = scratch();
  fs.writeFileSync(lock, String(process.ppid));
  fs.utimesSync(lock, 0, 0);
  expect(() => lockFolder(folder, lock)).toThrow(`is in use by process ${process.ppid}`);
});
