import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { compile, FRONT_ENDS, PACKAGES, readJson, root, run, tool, write } from "./workspace";

const { scratch, project } = inject("folders");
const fromGit = join(scratch, "from-git");

const IMPORTS = {
  core: "isGameError, GameError, play, Session",
  "core/testing": "checkRuleset",
  battleship: "battleshipBots, battleshipRules",
  catch: "catchRules",
  moonchess: "perft",
  quidditch: "Match",
  table: "Table",
  solver: "solve",
  client: "connect",
};
const esm = (scope) =>
  Object.entries(IMPORTS)
    .map(([name, names]) => `import { ${names} } from "${scope}/${name}";`)
    .join("\n");
const commonJs = (scope) =>
  Object.entries(IMPORTS)
    .map(([name, names]) => `const { ${names} } = require("${scope}/${name}");`)
    .join("\n");

const take = (kind, names, name) =>
  kind === "mjs"
    ? `import { ${names} } from "${name}";`
    : `const { ${names} } = require("${name}");`;

const PROGRAM = `
checkRuleset(catchRules, { games: 1, options: { size: 6 } });
const session = new Session(battleshipRules, { seed: 7, options: { mode: "salvo" } });
try {
  battleshipRules.parseAction("?");
} catch (error) {
  console.log(isGameError(error), error instanceof GameError);
}
play(session, [battleshipBots.hard(), battleshipBots.easy()]).then(({ reason }) => {
  console.log(reason, perft({}, 2), new Match().start().teams.length);
  console.log(new Table({ rules: catchRules }).waitingFor, typeof solve, typeof connect);
});
`;
const MISTAKES = `
// @ts-expect-error
session.step("b7");
// @ts-expect-error
new Session(catchRules, { options: { sise: 8 } });
`;

describe.each([
  { from: "the tarballs", folder: project, scope: "@games" },
  { from: "a git URL", folder: fromGit, scope: "games" },
])("installed from $from", ({ folder, scope }) => {
  const here = join(folder, "use");

  beforeAll(() => {
    if (folder !== fromGit) return;
    write(join(folder, "package.json"), '{ "type": "module" }');
    run(folder, "npm", "install", "--allow-git=root", `git+${pathToFileURL(root)}`);
  });

  test.each([
    ["main.mjs", esm],
    ["main.cjs", commonJs],
  ])("%s runs the engines", (file, imports) => {
    write(join(here, file), imports(scope) + PROGRAM);
    expect(run(here, "node", file)).toBe("true true\nsunk 142 2\n[ 0, 1 ] function function\n");
  });

  test("an error from the CommonJS build is known to the ESM build", () => {
    const program = `import { isGameError } from "${scope}/core";
      import { createRequire } from "node:module";
      const { GameError } = createRequire(import.meta.url)("${scope}/core");
      console.log(isGameError(new GameError("game-over", "")));`;
    write(join(here, "mixed.mjs"), program);
    expect(run(here, "node", "mixed.mjs")).toBe("true\n");
  });

  test.each([
    ["nodenext", "nodenext", ["typed.mts", "typed.cts"]],
    ["esnext", "bundler", ["typed.ts"]],
  ])("strict TypeScript with %s and %s takes the types", (module, resolution, files) => {
    for (const file of files) write(join(here, file), esm(scope) + PROGRAM + MISTAKES);
    expect(compile(here, files, module, resolution)).toBe("");
  });

  test.each(["mjs", "cjs"])("a server in a .%s file loads a game in a worker", (kind) => {
    const program = `${take(kind, "createServer", `${scope}/server`)}
      createServer({ games: ["${scope}/moonchess"], store: "matches.db" }).then(async (server) => {
        console.log((await fetch((await server.listen()) + "/health")).status);
        await server.close();
      });`;
    write(join(here, `server.${kind}`), program);
    expect(run(here, "node", `server.${kind}`)).toBe("200\n");
  });

  test.each(["mjs", "cjs"])("a contest in a .%s file plays in workers", (kind) => {
    write(join(here, "game.mjs"), `export { moonchessGame as default } from "${scope}/moonchess";`);
    const program = `${take(kind, "runContest", `${scope}/arena`)}
      runContest({ game: "game.mjs", bots: ["easy", "random"], games: 2 })
        .then(({ games }) => console.log(games));`;
    write(join(here, `contest.${kind}`), program);
    expect(run(here, "node", `contest.${kind}`)).toBe("2\n");
  });

  test("a command of the user's own plays the games that it is handed", () => {
    const catalog = `import { defineCatalog } from "${scope}/cli";
      import { moonchessGame } from "${scope}/moonchess";
      export default defineCatalog([moonchessGame]);`;
    write(join(here, "catalog.mjs"), catalog);
    const program = `import { runCommand } from "${scope}/cli";
      await runCommand({ catalog: new URL("catalog.mjs", import.meta.url) });`;
    write(join(here, "command.mjs"), program);
    const results = JSON.parse(run(here, "node", "command.mjs", "demo", "--json"));
    expect(results.map(({ record }) => record.game)).toEqual(["moonchess"]);
  });

  test("the command plays a module that imports our packages where none is installed", () => {
    const empty = mkdtempSync(join(scratch, "empty-"));
    write(join(empty, "game.ts"), 'export { moonchessGame as default } from "@games/moonchess";');
    const args = ["play", "game.ts", "--p1", "easy", "--p2", "random", "--json"];
    const { record } = JSON.parse(run(empty, join(folder, "node_modules/.bin/games"), ...args));
    expect(record.game).toBe("moonchess");
  });

  test("a site of the user's own bundles with its styles and font, and nothing of Node", () => {
    const page = join(folder, "page");
    write(join(page, "index.html"), '<script type="module" src="./main.js"></script>');
    const program = `import { startSite } from "${scope}/site";
      import { serveBots } from "${scope}/site/worker";
      console.log(startSite, serveBots);`;
    write(join(page, "main.js"), program);
    run(page, tool("vite"), "build");
    const assets = readdirSync(join(page, "dist/assets"));
    expect(assets.map(extname)).toEqual(expect.arrayContaining([".js", ".css", ".woff2"]));
    expect(assets.join()).not.toContain("browser-external");
  });

  test("a board can be imported on a server, and is the site's type of board", () => {
    const program = `import { moonchessBoard } from "${scope}/boards/moonchess";
      console.log(typeof moonchessBoard);`;
    write(join(here, "board.mjs"), program);
    expect(run(here, "node", "board.mjs")).toBe("function\n");
    const typed = `import type { MoonchessTypes } from "${scope}/moonchess";
      import type { Board } from "${scope}/site";
      export const board: Board<MoonchessTypes> = moonchessBoard;`;
    write(join(here, "board.mts"), program + typed);
    expect(compile(here, ["board.mts"], "nodenext", "nodenext")).toBe("");
  });

  test("the command serves the site", async () => {
    const command = join(folder, "node_modules/.bin/games");
    const child = spawn(command, ["serve", "--port", "0", "--store", join(folder, "matches.db")]);
    onTestFinished(() => child.kill());
    const [url] = String(await once(child.stdout, "data")).match(/http\S+/);
    const page = await (await fetch(url)).text();
    expect(page).toContain('<meta name="games-server"');
    expect((await fetch(new URL(page.match(/src="(.*?)"/)[1], url))).status).toBe(200);
  });

  test("the command plays the demo and runs an arena", () => {
    const demo = run(folder, "npx", "--no", "games", "demo");
    for (const game of ["Battleship", "Catch", "Moonchess", "Quidditch"])
      expect(demo).toContain(game);
    write(
      join(here, "first.ts"),
      "export default () => ({ choose: (turn: any) => turn.legalActions()[0] });",
    );
    const arena = ["arena", "moonchess", "use/first.ts", "easy", "--games", "2", "--json"];
    // Where it can be, the bot is confined, which shows that a sandbox has all of this install.
    if (spawnSync("bwrap", ["--version"]).error) arena.push("--trust");
    const { standings } = JSON.parse(run(folder, "npx", "--no", "games", ...arena));
    expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0]);
  });
});

test("the root has the packages' own dependencies, and the command's version", () => {
  const command = readJson("apps/console/package.json");
  const packages = [...PACKAGES, ...Object.keys(FRONT_ENDS)].map((name) =>
    readJson(`packages/${name}/package.json`),
  );
  const libraries = [command, ...packages]
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith("@games/"));
  expect(readJson("package.json").dependencies).toEqual(Object.fromEntries(libraries));
  expect(readJson("package.json").version).toBe(command.version);
});
