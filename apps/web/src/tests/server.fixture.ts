// Game servers on loopback. A browser is slow at a new address, so a file's tests share what they can.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { createServer } from "@games/server";
import { NODE_FLAGS } from "../../../../tests/runner/node-flags";
import { DIST } from "./host.fixture";
import { button, choose } from "./player.fixture";

const GAMES = fileURLToPath(new URL("../../../console/dist/games.js", import.meta.url));

/** Serves the site and these games from this process. */
export async function serveHere(games, { port, ...settings } = {}) {
  const server = await createServer({
    games,
    store: ":memory:",
    site: DIST,
    log() {},
    ...settings,
  });
  return { url: `${await server.listen({ port })}/`, close: () => server.close() };
}

/** Runs `games serve`. `kill` and `start` take it away and bring it back at the same `url`. */
export async function startServer(...modules) {
  const folder = mkdtempSync(join(tmpdir(), "games-site-"));
  let child: ChildProcess;
  const server = {
    url: "",
    async start() {
      const port = server.url ? new URL(server.url).port : "0";
      const flags = ["--port", port, "--store", join(folder, "matches.db")];
      child = spawn(process.execPath, [...NODE_FLAGS, GAMES, "serve", ...modules, ...flags], {
        stdio: ["ignore", "pipe", "ignore"],
      });
      for await (const line of createInterface(child.stdout)) {
        const [url] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
        if (!url) continue;
        server.url = `${url}/`;
        child.stdout.resume();
        return;
      }
      throw new Error("The server did not start. Run `npm run build`.");
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async close() {
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}

/** Ann invites Bob by a link. `choices` are for the form's rows of radio buttons, by their labels. */
export async function invite(ann, bob, url, game, choices = {}) {
  await ann.goto(`${url}#/online/${game}`);
  await ann.getByLabel("Your name").fill("Ann");
  for (const [group, choice] of Object.entries(choices)) await choose(ann, group, choice);
  await button(ann, "Invite").click();
  await bob.goto(await ann.getByLabel("Link").inputValue());
  await bob.getByLabel("Your name").fill("<b>Bob");
  await button(bob, "Join").click();
  await ann.locator(".seats").waitFor();
}
