import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect } from "@games/client";
import { createServer } from "@games/server";
import { describe, expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import ticTacToe from "../../../../examples/tic-tac-toe";
import { nim } from "../../../../packages/server/src/testing/nim.fixture";
import { test as base, KEYS, OUR_GAMES } from "../testing/command.fixture";
import { FLEET, HITS, MATE_IN_ONE, MISSES } from "../testing/games.fixture";

const LINK = /http:\S+#\/join\/[\w-]+/;

/** A server on loopback that can stop and start again, and a guest who plays through the client. */
const test = base.extend({
  site: async ({ games }, use) => {
    const limits = { claimTime: 1, slowClaimTime: 1 };
    const settings = {
      games: [...Object.values(OUR_GAMES), ticTacToe, nim({ openAtEnd: "nobody" })],
      store: games.at("db"),
      limits,
    };
    let server = await createServer(settings);
    const url = await server.listen({ port: 0 });
    const bo = connect(url, { name: "Bo", WebSocket });
    const whileDown = async (body) => {
      await server.close();
      await body(settings);
      server = await createServer(settings);
      await server.listen({ port: Number(new URL(url).port) });
    };
    await use({ url, bo, whileDown });
    bo.close();
    await server.close();
  },
});

const until = (match, holds) =>
  new Promise((resolve) => match.subscribe((observation) => holds(observation) && resolve()));

/** Plays these actions, each when its turn comes. */
async function playAs(match, actions) {
  for (const action of actions) {
    await until(match, ({ legalActions }) => legalActions.length > 0);
    await match.act(action);
  }
}

describe("through pipes", () => {
  test("a game that keeps its record secret ends well, and saves nothing", async ({
    games,
    site,
  }) => {
    const match = await site.bo.create("nim", { seats: ["invite", "me"] });
    const run = games.run(["join", match.link, "--save", "game.json"], ["3", "3"]);
    await playAs(match, ["3", "3"]);
    const { status, stdout, stderr } = await run;
    expect([status, existsSync(games.at("game.json"))]).toEqual([0, false]);
    expect(stdout).toMatch(/Bo wins: last stick.\n+$/);
    expect(stderr).toContain("Nothing is saved");
  });

  test("two servers at one origin get two tokens, and a released one goes to the first", async ({
    games,
  }) => {
    const http = createHttpServer();
    await once(http.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void http.close());
    const origin = `http://127.0.0.1:${http.address().port}`;
    const heard = [];
    for (const path of ["/a", "/b"]) {
      const identify = ({ token }) => heard.push(token) && { id: token };
      const server = await createServer({ games: [ticTacToe], store: ":memory:", identify });
      onTestFinished(() => server.close());
      server.attach(http, path);
    }
    const token = "0123456789abcdef0123456789abcdef";
    games.write("guests.json", { format: 1, guests: [{ server: origin, name: "", token }] });
    for (const path of ["/a", "/b/", "/a/", "/b"])
      await games.run(["join", "--server", origin + path]);
    expect(heard).toEqual([token, heard[1], token, heard[1]]);
    expect(heard[1]).not.toBe(token);
  });

  test("a game that only the server has plays by its drawings and words", async ({
    games,
    site,
  }) => {
    const match = await site.bo.create(ticTacToe.rules, { seats: ["invite", "me"] });
    const run = games.run(["join", match.link, "--name", "Ann"], ["1", "4", "2", "3"]);
    await playAs(match, ["4", "5"]);
    const { status, stdout } = await run;
    expect(stdout).toMatch(/^"4" is not legal/m);
    expect(stdout).toContain("X X X\nO O 6\n7 8 9\n\nAnn wins: three in a row.\n");
    expect(status).toBe(0);
  });

  test("a guest who quits returns to the same seat, and gets the record", async ({
    games,
    site,
  }) => {
    const options = { fen: MATE_IN_ONE };
    const match = await site.bo.create("moonchess", { seats: ["invite", "me"], options });
    const { stdout } = await games.run(["join", match.link], ["quit"]);
    const [, link] = /Return with: games join '(.*)'/.exec(stdout);
    expect(statSync(games.at("guests.json")).mode & 0o777).toBe(0o600);
    // Input that ends too soon still gives one JSON value, as on this machine.
    expect(await games.json(["join", link])).toMatchObject({
      status: 1,
      outcome: null,
      record: null,
    });
    const { outcome, record } = await games.json(["join", link, "--save", "game.json"], ["e1e5"]);
    expect(outcome).toEqual({ winner: 0, reason: "checkmate" });
    expect(games.read("game.json")).toEqual(record);
    expect((await games.run(["join", "--server", site.url])).stdout).toContain("moonchess: ");
  });

  test("--match finds a stranger, and Battleship is played out", async ({ games, site }) => {
    const match = await site.bo.quickMatch("battleship");
    const run = games.json(["battleship", "--server", site.url, "--match"], [...FLEET, ...HITS]);
    await until(match, () => match.status === "playing");
    const mySeat = 1 - match.observation.seat;
    await playAs(match, [...FLEET, ...MISSES.slice(0, HITS.length - 1 + mySeat)]);
    expect((await run).outcome).toEqual({ winner: mySeat, reason: "sunk" });
  });

  test.for([
    ["join nonsense", 2, "Give a whole link"],
    ["join NOSUCH --server URL", 1, /no such|not found|no match/i],
    ["play chess --server URL", 2, "Did you mean moonchess?"],
    ["moonchess --server URL --seed 1", 2, "the server picks the seed"],
    ["moonchess --server URL --clock soon", 2, "5+3"],
    ["catch --server URL --clock 5", 1, "clock"],
  ])("%s is refused in a line", async ([args, status, message], { games, site }) => {
    const result = await games.run(args.replace("URL", site.url));
    expect(result.stderr).toMatch(/^.+\n$/);
    expect(result.stderr).toMatch(message);
    expect(result.status).toBe(status);
  });

  test("a newer file of guests is refused, and kept", async ({ games, site }) => {
    games.write("guests.json", { format: 2 });
    const { stderr } = await games.run(["moonchess", "--server", site.url]);
    expect(stderr).toMatch(/guests\.json.*format 2, newer/);
    expect(games.read("guests.json")).toEqual({ format: 2 });
  });
});

describe("at a terminal", () => {
  test("clocks, offers, a lost server, a rival who leaves, and a rematch", async ({
    games,
    site,
  }) => {
    const terminal = games.open(
      `moonchess --server ${site.url} --clock 30+0 --name Ann --save game.json`,
    );
    const [link] = LINK.exec(await terminal.sees(LINK));
    let match = await site.bo.join("moonchess", link);
    await terminal.sees("Ann, your move:", /▸ Ann \d+:\d\d +Bo 30:00/);
    terminal.enter("a2b3", "takeback");
    await until(match, ({ offer }) => offer?.kind === "takeback");
    await match.answer(true);
    await terminal.sees("Ann, your move:", (screen) => !screen.includes("Moon a2b3"));

    match.close();
    await terminal.sees("Bo is away.");
    match = await site.bo.open("moonchess", match.id);
    await site.whileDown(async () => {
      await terminal.sees("The server is away.");
      terminal.enter("e2d3");
    });
    await until(match, ({ step }) => step === 1);
    await match.offer("draw");
    await terminal.sees("Bo offers a draw. Type accept or decline.");
    terminal.enter("accept");
    await terminal.sees("A draw", "Type rematch");

    const next = await match.rematch();
    await terminal.sees("Bo wants a rematch.");
    terminal.enter("rematch");
    await playAs(next, ["a2b3"]);
    await terminal.sees("Ann, your move:", /e +d +c +b +a/);
    terminal.enter("resign");
    await terminal.sees("Type rematch");
    expect(games.read("game.json").steps).toEqual([["e2d3"]]);
    expect(games.read("game-2.json").steps).toEqual([["a2b3"]]);

    await next.rematch();
    terminal.enter("rematch");
    await terminal.sees("Ann, your move:", /a +b +c +d +e/);
    terminal.press("\x03");
    expect(await terminal.ended()).toBe(130);
    expect(terminal.text.replaceAll("\n", "")).toMatch(/Return with: games join.* ?game-3\.json/);
  });

  test("the second fleet is laid out while the first still is", async ({ games, site }) => {
    const match = await site.bo.create("battleship", { seats: ["me", "invite"] });
    const terminal = games.open(["join", match.link, "--name", "Ann"]);
    await terminal.sees("Ann, place your Carrier");
    terminal.enter("j1 down", "undo", ...FLEET);
    await terminal.sees("Waiting for Bo:", / 9 +■ /);
    await playAs(match, ["auto", "A9"]);
    await terminal.sees("Bo fires at A9: Submarine sunk!", "Ann, fire at:");
  });

  test("a match whose rules have changed says so, and can be called off", async ({
    games,
    site,
  }) => {
    const match = await site.bo.create("nim", { seats: ["invite", "me"] });
    const first = games.open(["join", match.link]);
    await first.sees("your move:");
    await site.whileDown((settings) => Object.assign(settings, { games: [nim({ sticks: 15 })] }));
    await first.sees("rules have changed", "sticks: 12");
    const second = games.open(["join", match.link]);
    await second.sees("rules have changed", "resign");
    second.enter("resign");
    expect([await second.ended(), await first.ended()]).toEqual([0, 0]);
    expect(second.text).toContain("The match is called off.");
  });

  test("a rival who has stayed away loses by a claim", async ({ games, site }) => {
    const match = await site.bo.create("tic-tac-toe", { seats: ["me", "invite"] });
    const terminal = games.open(["join", match.link]);
    await terminal.sees("Waiting for Bo:");
    match.close();
    await terminal.sees("Bo is away. Type claim to win.");
    terminal.enter("claim", "");
    expect(await terminal.ended()).toBe(0);
    expect(terminal.text).toContain("O wins: Bo left the game.");
  });

  test("the arrows steer a worm, and Enter opens the commands", async ({ games, site }) => {
    // The server's clock stands still, but for the time that the test lets pass.
    vi.setSystemTime(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    const match = await site.bo.create("catch", {
      seats: ["me", "invite"],
      options: { glide: false },
    });
    const call = ["join", match.link];
    const early = games.open(call);
    await early.sees("Tick 0 ");
    await early.close();
    vi.setSystemTime(match.observation.startsAt);
    // A new terminal asks the server for the time, and so finds the countdown over.
    const terminal = games.open(call);
    await terminal.sees("Tick 0 ", (screen) => !screen.includes("Ready"));
    terminal.press(KEYS.up);
    await until(match, ({ view }) => view.worms[1].heading === "up");
    terminal.enter("", "resign");
    await terminal.sees("Bo wins: Black resigned.");
  });
});
