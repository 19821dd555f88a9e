import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { describe, expect, inject, test } from "vitest";
import { bundle, engineProgram, GAMES, LARGEST_BUNDLE } from "../../bench/lib/bundle";
import { FRONT_ENDS, PACKAGES, PEERS, readJson, root, run, tool } from "./workspace";

const { scratch, tarballs, project } = inject("folders");

const LIBRARIES = [...PACKAGES, ...Object.keys(FRONT_ENDS)];

describe.each(LIBRARIES)("@games/%s", (name) => {
  const manifest = readJson(`packages/${name}/package.json`);
  const tarball = join(tarballs, `games-${name}-${manifest.version}.tgz`);

  test("passes publint and are-the-types-wrong", () => {
    expect(run(root, tool("publint"), "run", "--strict", tarball)).toContain("All good");
    const profile = name in FRONT_ENDS ? "esm-only" : "strict";
    // It fails by its exit status.
    const flags = ["--profile", profile, "--exclude-entrypoints", "workbench"];
    expect(run(root, tool("attw"), tarball, ...flags)).toContain(`@games/${name}`);
  });

  test("ships its README and licence, and depends only on the layers below it", () => {
    const files = run(root, "tar", "-tzf", tarball).trim().split("\n");
    const loose = files.filter((file) => !file.startsWith("package/dist/")).sort();
    const expected = ["LICENSE", "README.md", "package.json"].map((file) => `package/${file}`);
    expect(loose).toEqual(expected);
    expect(manifest.dependencies !== undefined).toBe(
      ["arena", "server", "boards", "cli", "site"].includes(name),
    );
    const peers = { ...PEERS, ...FRONT_ENDS }[name].map((peer) => `@games/${peer}`);
    const { peerDependencies = {}, peerDependenciesMeta = {} } = manifest;
    const needed = Object.keys(peerDependencies).filter((peer) => !peerDependenciesMeta[peer]);
    expect(needed).toEqual(peers);
  });
});

test.each([...LIBRARIES, "console"])("@games/%s needs no private package", (name) => {
  const installed = join(project, "node_modules/@games", name);
  const { dependencies, peerDependencies } = JSON.parse(
    readFileSync(join(installed, "package.json"), "utf8"),
  );
  const code = readdirSync(join(installed, "dist"))
    .filter((file) => /\.c?[jt]s$/.test(file))
    .map((file) => readFileSync(join(installed, "dist", file), "utf8"));
  expect(JSON.stringify([dependencies, peerDependencies]) + code).not.toMatch(
    /["']@games\/(common|demo|system|web)/,
  );
});

const ENTRIES = { core: ["index", "testing"], site: ["index", "react"], boards: GAMES };
const reported = LIBRARIES.flatMap((name) =>
  (ENTRIES[name] ?? ["index"]).map((entry) => [name, entry]),
);

// After a deliberate change: npm run test:release -- packages --update
test.each(reported)("the public API of %s/%s is as reported", async (name, entry) => {
  const projectFolder = join(root, "packages", name);
  const declarations = join(projectFolder, "dist", `${entry}.d.ts`);
  const report = `${entry === "index" ? name : `${name}-${entry}`}.api.md`;
  const compilerOptions = { strict: true, target: "es2022", module: "nodenext", types: [] };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: report,
        reportFolder: scratch,
        reportTempFolder: scratch,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => {
      message.handled = true;
    },
  });
  await expect(readFileSync(join(scratch, report), "utf8")).toMatchFileSnapshot(
    join(root, "api", report),
  );
});

test.each(GAMES)("core and %s's ruleset are small, with no bot, arena or kit in them", (game) => {
  expect(bundle(engineProgram(game)).gzipped).toBeLessThanOrEqual(LARGEST_BUNDLE);
  const { code } = bundle(engineProgram(game), false);
  expect(code).toContain(`${game}Rules`);
  expect(code).not.toMatch(
    /\w(Bots?|Odds|Endgames)\b|ComputerPlayer|Tournament|Search\w*\b =|perft|describe(Event|Step)/,
  );
});

test.each(GAMES)("%s's board is small, with its renderer", (game) => {
  expect(bundle(`export * from "@games/boards/${game}";`).gzipped).toBeLessThanOrEqual(25_000);
});

test("a release passes a dry run", () => {
  const output = run(
    root,
    "npm",
    "run",
    "release",
    "--",
    "--dry-run",
    "--no-git-checks",
    "--force",
  );
  for (const name of [...LIBRARIES, "console"]) expect(output).toContain(`+ @games/${name}@`);
});

// pnpm adds the root's licence only to a package that has none, and takes the site's for one.
test("the command ships the project's licence", () => {
  const shipped = readFileSync(join(project, "node_modules/@games/console/LICENSE"), "utf8");
  expect(shipped).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
});
