// Every TypeScript sample in the docs and the doc comments compiles and runs against the installed
// tarballs. One that starts with `// name.ts` can be imported by the others on its page, and each
// `// => text` must be a line of its output. The tutorials' `npx games` lines run too.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { blocks, DOM_PRELOAD, samplesIn } from "./samples";
import { compile, root, run, tool, write } from "./workspace";

const folder = join(inject("folders").project, "samples");

const pages = run(root, "git", "ls-files", "*.md", "packages/*/src/*.ts", ":!api")
  .trim()
  .split("\n")
  .map((page) => {
    const raw = readFileSync(join(root, page), "utf8");
    const text = page.endsWith(".ts") ? raw.replace(/^ *\* ?/gm, "") : raw;
    const samples = samplesIn(text);
    const lines = page.includes("write-a-") ? blocks(text, "sh").join("").split("\n") : [];
    const commands = lines.filter((line) => line.startsWith("npx games "));
    return { page, here: join(folder, page.replace(/\W/g, "-")), samples, commands };
  })
  .filter(({ samples }) => samples.length > 0);

beforeAll(() => {
  for (const { here, samples } of pages) {
    for (const { file, code } of samples) write(join(here, file), code);
  }
  write(join(folder, "dom.mjs"), DOM_PRELOAD);
});

test("every sample compiles", () => {
  const files = pages.flatMap(({ here, samples }) => samples.map(({ file }) => join(here, file)));
  expect(files.length).toBeGreaterThan(30);
  // `tsc --init` turns on noUncheckedIndexedAccess, so many readers have it.
  const node = {
    noUncheckedIndexedAccess: true,
    checkJs: true,
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  };
  expect(compile(folder, files, "nodenext", "nodenext", node)).toBe("");
});

describe.each(pages)("$page", ({ here, samples, commands }) => {
  test.each(samples)("$file runs", ({ file, code }) => {
    const preload = /\bdocument\./.test(code) ? ["--import", "../dom.mjs"] : [];
    const output = run(here, tool("tsx"), ...preload, file).split("\n");
    let from = 0;
    for (const [, expected] of code.matchAll(/\/\/ => (.*)/g)) {
      expect(output.slice(from)).toContain(expected);
      from = output.indexOf(expected, from) + 1;
    }
  });

  test.each(commands)("%s", (command) => {
    // A game that seats a person gets one who gives up.
    expect(run(here, "sh", "-c", `echo resign | ${command}`)).not.toMatch(/^$|First forfeits/);
  });
});
