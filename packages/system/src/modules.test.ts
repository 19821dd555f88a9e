import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fixModule, gameIn, importModule, mainExport } from "./index";

function folderOf(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "games module ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
const fix = (files, home?) => fixModule(join(folderOf(files), Object.keys(files)[0]), home);
const load = async (files, home?) => mainExport(await importModule(fix(files, home)));

const MIXED = {
  "game.ts": `import { a } from "./a.js";
    import b from "./b.mjs";
    import c, { more } from "./c.cjs";
    import d from "./d.json" with { type: "json" };
    export default async (): Promise<unknown> => [a, b, c.c(), more, d, (await import("./e")).e];`,
  "a.ts": "enum Size { One = 1 }\r\nexport const a: number = Size.One;",
  "b.mjs": `import { createRequire } from "node:module";
    const require = createRequire(import.meta.url);
    export default await Promise.resolve(require("./b.json"));`,
  "b.json": "2",
  "c.cjs": "#!/usr/bin/env node\nexports.c = () => require('./c.mjs').c; this.more = 04;",
  "c.mjs": 'import c from "./c.json"; export { c };',
  "c.json": "3",
  "d.json": "\uFEFF[5]",
  "e/index.js": "module.exports = { e: 6 };",
};

test("a fixed module is JSON, and runs as it was after its files are edited or deleted", async () => {
  const folder = folderOf(MIXED);
  const fixed = JSON.parse(JSON.stringify(fixModule(join(folder, "game.ts"))));
  const paths = Object.keys(MIXED).map((name) => join(folder, name));
  expect(Object.keys(fixed.files).sort()).toEqual(paths.sort());
  for (const path of paths) writeFileSync(path, "0");
  expect(await (await importModule(fixed)).default()).toEqual([1, 2, 3, 4, [5], 6]);
  rmSync(folder, { recursive: true });
  expect(await (await importModule(fixed)).default()).toEqual([1, 2, 3, 4, [5], 6]);
});

test("a file whose name is computed loads, unless it has changed since the start", async () => {
  const files = {
    "a.js": 'export default (n) => import("./" + n + ".ts");',
    "1.ts": "exports.n = 1",
  };
  const fixed = fix(files);
  expect((await (await importModule(fixed)).default(1)).n).toBe(1);
  const { default: late } = await importModule({ ...fixed, fixedAt: fixed.fixedAt - 60_000 });
  await expect(late(1)).rejects.toThrow("1.ts has changed since the start");
});

test("files may import each other in a circle, and each runs once", async () => {
  const value = await load({
    "a.ts": `import { b, seen } from "./b"; import "./c";
      export function a() { return "a"; } export default [b, seen];`,
    "b.ts": 'import { a } from "./a"; export const b = a() + "b", seen = [];',
    "c.ts": 'import { seen } from "./b"; seen.push("c");',
  });
  expect(value).toEqual(["ab", ["c"]]);
});

test("paths and baseUrl of tsconfig.json hold, through extends and comments", async () => {
  const value = await load({
    "src/games/a.ts": `import { SIZE } from "@/size"; import { two } from "games/core";
      export default [SIZE, two];`,
    "src/size.ts": 'export { SIZE } from "@/lib/size.js";',
    "src/lib/size.ts": "export const SIZE = 7;",
    "src/games/core.ts": "export const two = 2;",
    "tsconfig.json": '// Ours\n{ "extends": "./config/base", }',
    "config/base.json": '{ "compilerOptions": { "baseUrl": "../src", "paths": { "@/*": ["*"] } } }',
  });
  expect(value).toEqual([7, 2]);
});

test("installed packages are Node's to load, even where tsconfig.json cannot be read", async () => {
  const files = {
    "a.ts": 'import { n } from "old"; import m from "new"; export default [n, m];',
    "node_modules/old/index.js": "Object.assign(exports, { n: 1 });",
    "node_modules/new/package.json": '{ "exports": { "import": "./new.mjs" } }',
    "node_modules/new/new.mjs": "export default 2;",
    "tsconfig.json": '{ "extends": "@tsconfig/absent" }',
  };
  expect(await load(files)).toEqual([1, 2]);
  expect(Object.keys(fix(files).files)).toHaveLength(1);
  await expect(load({ ...files, "a.ts": 'import "@/size";' })).rejects.toThrow(/tsconfig.*absent/);
});

test.each([
  ["@games/core", { ".": "./core.mjs", "./testing": "./kit.mjs" }],
  ["games", { "./core": "./core.mjs", "./core/testing": "./kit.mjs" }],
])("our packages come from the host's %s, by either name", async (name, exports) => {
  const host = folderOf({
    [`node_modules/${name}/package.json`]: JSON.stringify({ exports }),
    [`node_modules/${name}/core.mjs`]: "export const core = {};",
    [`node_modules/${name}/kit.mjs`]: "export const kit = 1;",
  });
  const files = {
    "a.ts": `import { core } from "@games/core"; import { kit } from "games/core/testing";
      export default [kit, core === require("games/core").core];`,
  };
  expect(await load(files, join(host, "host.js"))).toEqual([1, true]);
});

// As when they are found by NODE_PATH, which pnpm sets for each command that it installs.
test("a package of ours in CommonJS keeps the names that Node cannot see", async () => {
  const host = folderOf({
    "node_modules/@games/core/package.json": JSON.stringify({ exports: "./core.cjs" }),
    "node_modules/@games/core/core.cjs": "Object.assign(exports, { core: 1 });",
  });
  const files = { "a.cjs": 'module.exports = Object.keys(require("@games/core"));' };
  expect(await load(files, join(host, "host.js"))).toEqual(["core"]);
});

test.each([
  ["b.ts", "type A = 1;\n\nlet b = ;", /Unexpected token \(.*b\.ts:3\)$/],
  ["b.ts", 'interface A {\n a: 1\n}\nthrow new Error("No.");', /No\. \(.*b\.ts:4\)$/],
  ["b.cjs", "\nnull.b;", /reading 'b'\) \(.*b\.cjs:2\)$/],
  ["b.mjs", '\n\nimport "./c.js";', /Cannot find module '\.\/c\.js'\. \(.*b\.mjs:3\)$/],
  ["b.json", "{", /JSON.* \(.*b\.json\)$/],
])("an error in %s names its place", async (name, text, message) => {
  await expect(load({ "a.ts": `import "./${name}";`, [name]: text })).rejects.toThrow(message);
});

test("what is no module is refused", () => {
  const folder = folderOf({});
  expect(() => fixModule(folder)).toThrow(`Cannot load ${folder}: it is a folder, not a module.`);
  expect(() => fixModule("./no.ts")).toThrow("Cannot load ./no.ts: there is no such file");
});

test.each([
  ["a.mjs", "export default GAME;"],
  ["a.mjs", "export const game = GAME, other = 1;"],
  ["a.cjs", "module.exports = GAME;"],
  ["a.cjs", "exports.__esModule = true; exports.default = GAME;"],
  ["a.cts", "export = GAME;"],
])("the game is found in %s: %s", async (name, text) => {
  const exports = await importModule(fix({ [name]: text.replace("GAME", "{rules: {create: 1}}") }));
  expect(gameIn(exports)).toEqual({ rules: { create: 1 } });
});
