// The manual's links lead somewhere, and the pages in seeds/ agree with the code.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { PACKAGES } from "./release/workspace";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (file) => readFileSync(join(root, file), "utf8");
const list = (folder, recursive = false) =>
  readdirSync(join(root, folder), { recursive }).map((file) => join(folder, file));
const linksIn = (text) => [...text.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
const withoutCode = (text) => text.replace(/^```.*?^```/gms, "");

const pages = [
  "README.md",
  "apps/console/README.md",
  "apps/web/README.md",
  ...list("packages").map((folder) => join(folder, "README.md")),
  ...list("docs"),
  ...list("seeds"),
].filter((file) => file.endsWith(".md") && existsSync(join(root, file)));

function anchorsOf(page) {
  return [...withoutCode(read(page)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(pages)("the links of %s lead somewhere", (page) => {
  const broken = linksIn(withoutCode(read(page))).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

// On the registry, the name "games" is someone else's, and npx would offer to run that.
test.each(pages)("%s has the command installed before any npx games", (page) => {
  const [before, ...rest] = read(page).split(/npx games\b/);
  expect(rest.length === 0 || /npm install|#install\)|#set-up\)/.test(before)).toBe(true);
});

test("the README lists every page of the manual", () => {
  const manual = pages.filter((page) => page.startsWith("docs"));
  expect(linksIn(read("README.md"))).toEqual(expect.arrayContaining(manual));
});

/** Each named type in the folders, with its own members and what it extends or implements. */
function declarationsIn(folders) {
  const found = [];
  const files = folders.flatMap((folder) => list(folder, true));
  for (const file of files.filter((name) => /(?<!\.test|\.test-d|\.fixture)\.tsx?$/.test(name))) {
    const source = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true);
    const nodes = source.statements.flatMap((node) => node.declarationList?.declarations ?? node);
    for (const node of nodes.filter(({ name }) => name)) {
      const members = [];
      const collect = (child) => {
        const isMember = ts.isClassElement(child) || ts.isTypeElement(child);
        if (child.name && (isMember || ts.isObjectLiteralElement(child))) {
          members.push(child.name.getText().replace("#", ""));
        } else ts.forEachChild(child, collect);
      };
      ts.forEachChild(node, collect);
      const clauses = node.heritageClauses ?? [];
      const parents = clauses.flatMap(({ types }) =>
        types.map((type) => type.expression.getText()),
      );
      found.push({ name: node.name.getText(), members, parents, isClass: ts.isClassLike(node) });
    }
  }
  return found;
}

/** What a Mermaid class diagram claims. */
function claimsOf(diagram) {
  const text = diagram.replace(/~[^\s{]*~|"[^"\n]*"|<<.*?>>/g, " ");
  const bodies = [...text.matchAll(/^ *class (\w+) *(?:\{([^}]*)\})?/gm)];
  const arrows = [...text.matchAll(/^ *(\w+) +(\S*(?:--|\.\.)\S*) +(\w+)/gm)];
  return {
    names: [...bodies.map(([, name]) => name), ...arrows.flatMap(([, a, , b]) => [a, b])],
    members: bodies.flatMap(([, name, body = ""]) =>
      [...body.matchAll(/^ *[-+#]?(\w+)/gm)].map(([, member]) => [name, member]),
    ),
    inherits: arrows.flatMap(([, a, arrow, b]) => {
      if (arrow.startsWith("<|")) return [[b, a]];
      return arrow.endsWith("|>") ? [[a, b]] : [];
    }),
  };
}

/** Where a diagram's classes may come from, beside its own package. */
const SHARED = ["packages/core/src", "packages/table/src", "apps/console/src"];

const shared = declarationsIn(SHARED);

describe.each(PACKAGES)("seeds/%s.md", (folder) => {
  const page = () => read(`seeds/${folder}.md`);

  test("R8 of Catch, R1 of Battleship: the diagram has every exported class, and nothing that the code lacks", async () => {
    const diagrams = [...page().matchAll(/^```mermaid\nclassDiagram\n(.*?)^```/gms)];
    const { names, members, inherits } = claimsOf(diagrams.map(([, text]) => text).join(""));
    const code = [...declarationsIn([`packages/${folder}/src`]), ...shared];
    const named = (name) => code.filter((declared) => declared.name === name);
    const has = (name, member) =>
      named(name).some(
        ({ members, parents }) =>
          members.includes(member) || parents.some((parent) => has(parent, member)),
      );
    const exported = Object.keys(await import(`../packages/${folder}/src/index.ts`));
    const classes = exported.filter((name) => named(name).some(({ isClass }) => isClass));
    expect(classes.filter((name) => !names.includes(name))).toEqual([]);
    expect(names.filter((name) => named(name).length === 0)).toEqual([]);
    expect(members.filter(([name, member]) => !has(name, member))).toEqual([]);
    expect(
      inherits.filter(([child, parent]) => !named(child).some((c) => c.parents.includes(parent))),
    ).toEqual([]);
  });
});
