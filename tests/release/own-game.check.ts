// The manual's way from nothing to a deployed game, with the command from each kind of install.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { findProgram, REQUIRE_BROWSER } from "../../apps/web/src/tests/host.fixture";
import { readJson, root, run, write } from "./workspace";

const { scratch, tarballs, project } = inject("folders");
const { chromium } = createRequire(join(root, "apps/web/"))("playwright-core");
const executablePath =
  process.env.CHROMIUM_PATH || findProgram("chromium-headless-shell", "chromium", "google-chrome");

/** Each runs `games` in a folder. */
const COMMANDS = {
  "the tarballs": (cwd, ...args) => run(cwd, join(project, "node_modules/.bin/games"), ...args),
  // npm installs a git URL by packing its root, as this tarball is packed.
  "the root package": (cwd, ...args) => {
    const home = mkdtempSync(join(scratch, "root-"));
    write(join(home, "package.json"), "{}");
    run(home, "npm", "install", join(tarballs, `games-${readJson("package.json").version}.tgz`));
    run(cwd, join(home, "node_modules/.bin/games"), ...args);
    rmSync(home, { recursive: true });
  },
  "a checkout": (cwd, ...args) =>
    run(cwd, "node", join(root, "apps/console/dist/games.js"), ...args),
};

/** Starts one of the project's scripts, and gives its address. */
async function start(cwd, script) {
  const child = spawn("npm", ["run", "-s", script, "--", "--port", "0"], { cwd, detached: true });
  const ended = once(child, "close");
  onTestFinished(() => child.exitCode === null && process.kill(-child.pid) && ended);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  return /http\S+/.exec(line)?.[0] ?? expect.fail(errors);
}

describe.each(Object.keys(COMMANDS))("a new project from %s", (source) => {
  const folder = join(scratch, `own ${source}`);

  test("installs where it has been moved to, passes its tests, and builds", () => {
    const first = mkdtempSync(join(scratch, "new-"));
    COMMANDS[source](first, "new", "high-card");
    renameSync(join(first, "high-card"), folder);
    run(folder, "npm", "install");
    const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    const ours = Object.keys(packages).filter((path) => /\/(games|@games\/[a-z]+)$/.test(path));
    expect(new Set(ours.map((path) => packages[path].resolved.slice(0, 12)))).toEqual(
      new Set(["file:vendor/"]),
    );
    expect(run(folder, "npm", "test")).toMatch(/3 passed/);
    run(folder, "npm", "run", "build");
    const program = `import { createServer } from "${ours.length > 1 ? "@games" : "games"}/server";
      const server = await createServer({ games: ["game.ts"], site: "dist", store: "own.db" });
      console.log(await (await fetch(await server.listen())).text());
      await server.close();`;
    write(join(folder, "server.js"), program);
    expect(run(folder, "node", "server.js")).toContain("<title>High Card</title>");
  });

  test.skipIf(!executablePath && !REQUIRE_BROWSER)(
    "is played in the workbench, and by a link",
    async () => {
      const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
      onTestFinished(() => browser.close());
      const [ann, bob] = [await browser.newPage(), await browser.newPage()];
      const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
      const bid = (page) => page.locator(".my-board button:enabled").first().click();

      await ann.goto(await start(folder, "dev"));
      for (const _ of [1, 2]) await bid(ann);
      await ann.getByText("Step 1 of 1").waitFor();

      await ann.goto(await start(folder, "start"));
      await press(ann, "Play online");
      await ann.getByLabel("Your name").fill("Ann");
      await press(ann, "Open a room");
      await bob.goto(await ann.getByLabel("Link").inputValue());
      await bob.getByLabel("Your name").fill("Bob");
      await press(bob, "Join");
      await press(ann, "Start");
      for (const prize of [1, 2, 3, 4, 5]) {
        for (const page of [ann, bob]) {
          await page.getByText(`The prize is ${prize}`).waitFor();
          await bid(page);
        }
      }
      await bob.locator(".result").waitFor();
      const scores = (await bob.locator(".my-board ul").innerText()).match(/(?<=(Ann|Bob): )\d+/g);
      expect(Number(scores[0]) + Number(scores[1])).toBe(1 + 2 + 3 + 4 + 5);
    },
  );
});
