import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { request } from "node:http";
import { connect } from "@games/client";
import { describe, expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { test } from "../testing/no-games.fixture";
// The test that a new project gets.
import "../../public/template/game.spec";

const GAME = `import { defineGame } from "@games/core";
import title from "./title.words";
export default defineGame({
  id: "tap", title, seats: 2, setup: () => ({ taps: 0 }), active: (s) => s.taps % 2,
  moves: (move) => ({ tap: move({ play(s) { s.taps++; } }) }),
  outcome: (s) => (s.taps < 3 ? null : { winner: 0, reason: "taps" }), view: (s) => s,
});`;

/** The rules need a plugin of the project's own: in the page, in the bots' worker and on a server. */
function writeGame(games, server = {}) {
  games.write("title.words", "Tap <&> Go");
  games.write("game.ts", GAME);
  const plugin = `{ name: "text", transform: (text, id) =>
    id.endsWith(".words") ? { code: "export default " + JSON.stringify(text), moduleType: "js" } : null }`;
  games.write(
    "vite.config.mjs",
    `export default { plugins: [${plugin}], server: ${JSON.stringify(server)} };`,
  );
}

async function addressOf({ child, printed }) {
  const line = once(child.stdout, "data");
  await printed("http");
  return /http\S+/.exec(await line)[0];
}

describe("new", { tags: "slow" }, () => {
  test("a project carries our packages, and leaves none to a registry", async ({ games }) => {
    expect((await games.start(["new", "Café wars"]).ended).status).toBe(0);
    expect(games.text("Café wars/game.ts")).toMatch(/id: "cafe-wars",\s+title: "Café Wars"/);
    expect(games.text("Café wars/.gitignore")).toContain("node_modules");
    const { dependencies, scripts } = games.read("Café wars/package.json");
    expect(Object.keys(scripts)).toEqual(["dev", "test", "build", "start"]);
    const ours = Object.keys(dependencies).filter((name) => name.startsWith("@games/"));
    expect(ours).toEqual(expect.arrayContaining(["@games/cli", "@games/core", "@games/site"]));
    for (const name of ours) {
      const tarball = games.at(dependencies[name].replace("file:", "Café wars/"));
      const manifest = JSON.parse(execFileSync("tar", ["-xOf", tarball, "package/package.json"]));
      expect(JSON.stringify(manifest)).not.toContain("workspace:");
      const named = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
      for (const other of named.filter((other) => other.startsWith("@games/"))) {
        expect([ours.includes(other), manifest.peerDependenciesMeta[other]]).toEqual([
          true,
          { optional: true },
        ]);
      }
    }
  });

  test("it overwrites nothing", async ({ games }) => {
    games.write("game.ts", "mine");
    for (const folder of [".", "game.ts"]) {
      const { status, stderr } = await games.run(["new", folder]);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/is not empty|^Cannot write/)]);
    }
    expect([readdirSync(games.path), games.text("game.ts")]).toEqual([["game.ts"], "mine"]);
  });
});

describe("build", { tags: "slow" }, () => {
  test("a build has its title and no workbench, outlasts a failed one, and is served", async ({
    games,
  }) => {
    writeGame(games);
    expect((await games.start("build game.ts").ended).stderr).toBe("");
    const page = games.text("dist/index.html");
    expect(page).toContain("<title>Tap &#60;&#38;&#62; Go</title>");
    const assets = readdirSync(games.at("dist/assets"));
    expect(assets.filter((file) => /workbench/i.test(games.text(`dist/assets/${file}`)))).toEqual(
      [],
    );
    // A web server is another user.
    mkdirSync(games.at("usual"));
    expect(statSync(games.at("dist")).mode).toBe(statSync(games.at("usual")).mode);

    games.write("game.ts", "const a = 1;\nconst = 2;");
    const failed = await games.start("build game.ts").ended;
    expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining("game.ts:2")]);

    const url = await addressOf(games.start("serve dist --port 0"));
    expect((await (await fetch(url)).text()).replace(/<meta name="games-s.*?>/, "")).toBe(page);
    const client = connect(url, { WebSocket });
    onTestFinished(client.close);
    expect((await client.games()).map(({ title }) => title)).toEqual(["Tap <&> Go"]);
  });

  test.for([
    ["build game.ts --out .", 1, /^\. holds other files than a build/],
    ["build game.ts --board none.tsx", 1, /^Cannot load none.tsx: /],
    ["build other.ts", 1, /^other.ts must export a Ruleset or a GameDefinition/],
    ["serve game.ts other.ts --board game.ts", 2, /^--board goes with the module of one game/],
  ])("%s is refused", async ([args, expected, message], { games }) => {
    writeGame(games);
    games.write("other.ts", "export default 7;");
    const { status, stderr } = await games.start(args).ended;
    expect([status, stderr]).toEqual([expected, expect.stringMatching(message)]);
    expect(existsSync(games.at("dist"))).toBe(false);
  });
});

describe("dev", { tags: "slow" }, () => {
  test("it answers only its own page, on loopback, whatever Vite's config says", async ({
    games,
  }) => {
    games.write(".env", "SECRET=1");
    const server = { host: "127.0.0.1", cors: true, allowedHosts: true, fs: { strict: false } };
    writeGame(games, server);
    const url = await addressOf(games.start("dev game.ts --port 0"));
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const statusOf = (path, headers = {}) =>
      new Promise((resolve) => {
        const sent = request(url + path, { headers, agent: false });
        for (const event of ["response", "upgrade"]) {
          sent.on(event, ({ statusCode, socket }) => resolve(socket.destroy() && statusCode));
        }
        sent.on("error", () => resolve("closed")).end();
      });
    const socket = {
      connection: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": btoa("sixteen letters!"),
      "sec-websocket-protocol": "vite-ping",
    };
    expect([await statusOf("/game.ts", { origin: url }), await statusOf("/", socket)]).toEqual([
      200, 101,
    ]);
    for (const foreign of [
      { host: "rebound.example" },
      { host: "localhost.example" },
      { origin: "https://other.example" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { "sec-fetch-site": "same-site", "sec-fetch-dest": "script" },
    ]) {
      expect(await statusOf("/game.ts", foreign)).toBe(403);
      expect(await statusOf("/", { ...socket, ...foreign })).toBe("closed");
    }
    expect(await statusOf("/.env")).toBe(403);
  });
});
