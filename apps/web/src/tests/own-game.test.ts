// A user's game and React board: in the workbench, on a static host, and served with rooms.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { NODE_FLAGS } from "../../../../tests/runner/node-flags";
import { button, choose, eventually, PHONE } from "./player.fixture";
import { startServer } from "./server.fixture";
import { describeSite, openGuest } from "./site.fixture";

const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const GAMES = inRepository("apps/console/dist/games.js");

/** The files of `games new`, with this workspace's React. */
function newProject() {
  const folder = mkdtempSync(join(tmpdir(), "games-own-"));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  cpSync(inRepository("packages/cli/public/template"), folder, { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const name of ["react", "react-dom"]) {
    symlinkSync(inRepository(`examples/node_modules/${name}`), join(folder, "node_modules", name));
  }
  return folder;
}

describeSite("a game of the user's own", () => {
  test("the workbench keeps the game through edits, and says where an error is", async () => {
    const cwd = newProject();
    const args = ["dev", "game.ts", "--board", "board.tsx", "--port", "0"];
    const child = spawn(process.execPath, [...NODE_FLAGS, GAMES, ...args], { cwd });
    onTestFinished(() => child.kill() && once(child, "exit"));
    const [url] = /http\S+/.exec(await once(child.stdout, "data"));
    const page = await openGuest(url);
    await page.goto(url);
    const seat = (number) => page.getByRole("region", { name: `Player ${number}` });
    const bid = (number) => seat(number).locator(".my-board button:enabled").first().click();
    const shows = (text) => seat(1).getByText(text).waitFor();
    /** Saves a change, and gives its line. */
    function edit(file, from, to) {
      const text = readFileSync(join(cwd, file), "utf8");
      writeFileSync(join(cwd, file), text.replace(from, to));
      return text.slice(0, text.indexOf(from)).split("\n").length;
    }

    await choose(page, "Players", "3");
    await button(page, "New game").click();
    for (const number of [1, 2, 3, 1]) await bid(number);
    await shows("The prize is 2");
    const inspector = page.getByRole("region", { name: "Inspector" });
    expect(await inspector.innerText()).toContain("hands");
    await choose(page, "Show", "View");
    await eventually(() => inspector.innerText()).not.toContain("hands");

    edit("board.tsx", "The prize is", "Win");
    await shows("Win 2");
    edit("game.ts", "state.prize += 1", "state.prize += 2");
    await shows("Win 3");
    const line = edit("game.ts", "state.prize += 2", "state.prize += missing");
    await eventually(() => page.getByRole("alert").allInnerTexts()).toEqual([
      expect.stringMatching(
        `Step 1 no longer replays. missing is not defined\\s+game.ts:${line}\n`,
      ),
    ]);
    // Two saves in quick succession, as with a formatter.
    edit("game.ts", "+= missing", "+= other");
    await setTimeout(30);
    edit("game.ts", "+= other", "+= 3");
    await shows("Win 4");

    await page.reload();
    await button(page, "Previous step").click();
    await shows("Win 1");
    await button(page, "Next step").click();
    await page.getByLabel("Who plays Player 3").selectOption("random");
    await choose(page, "Layout", "In turn");
    for (const _ of [1, 2]) await page.locator(".my-board button:enabled:visible").first().click();
    await page.getByText("the most points").waitFor();
  });

  test("a build plays against a bot in a worker, under any path, and keeps its game", async () => {
    const cwd = newProject();
    execFileSync(
      process.execPath,
      [...NODE_FLAGS, GAMES, "build", "game.ts", "--board", "board.tsx"],
      {
        cwd,
        env: {},
      },
    );
    const host = await preview({
      root: cwd,
      base: "/a/b/",
      preview: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(() => host.close());
    const [url] = host.resolvedUrls.local;
    const page = await openGuest(url);
    await page.goto(url);
    const form = page.locator("form", { hasText: "Bid a card in secret" });
    const { x, width } = await form.boundingBox();
    expect(x + width / 2).toBeCloseTo(page.viewportSize().width / 2, -1.5);
    const worker = page.waitForEvent("worker");
    await button(page, "Start").click();
    await worker;
    await page.locator(".my-board button:enabled").first().click();
    await page.getByText("The prize is 2").waitFor();
    await page.reload();
    await page.getByText("The prize is 2").waitFor();
    expect(await page.title()).toBe("My Game");
  });

  test("three people, one on a phone, and a bot finish a hand of Hearts through a link", async () => {
    const [game, board] = ["game.ts", "board.tsx"].map((file) =>
      inRepository(`examples/hearts/${file}`),
    );
    const server = await startServer(game, "--board", board);
    onTestFinished(server.close);
    const people = [];
    for (const device of [{}, {}, PHONE]) people.push(await openGuest(server.url, device));
    const [ann, ...guests] = people;
    await ann.goto(`${server.url}#/online/hearts`);
    await ann.getByLabel("Your name").fill("Ann");
    await ann.getByLabel("Target").fill("1");
    await button(ann, "Open a room").click();
    for (const [index, guest] of guests.entries()) {
      await guest.goto(await ann.getByLabel("Link").inputValue());
      await guest.getByLabel("Your name").fill(`Guest ${index + 1}`);
      await button(guest, "Join").click();
      await ann.getByText(`Guest ${index + 1}`).waitFor();
    }
    await button(ann, "Start with bots").click();

    const dealt = await Promise.all(people.map(playHand));
    expect(new Set(dealt.flat()).size).toBe(39);
    for (const page of people) {
      await page.locator(".result").waitFor();
      // The last trick is still on the table.
      expect(await page.getByRole("list", { name: "The trick" }).getByRole("img").count()).toBe(4);
      const plates = (await page.locator(".hearts-plate").allInnerTexts()).join();
      const points = [...plates.matchAll(/Total (\d+)/g)].reduce(
        (sum, [, n]) => sum + Number(n),
        0,
      );
      expect([26, 78]).toContain(points);
    }
    expect(await guests[1].evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
});

/** Passes three cards and plays thirteen, and gives the names of those that were dealt. */
async function playHand(page) {
  const hand = page.getByRole("group", { name: "Your hand" });
  await hand.getByRole("button").nth(12).waitFor();
  const dealt = await hand.getByRole("img").evaluateAll((all) => all.map((card) => card.ariaLabel));
  for (const name of dealt.slice(0, 3)) await button(hand, name).click();
  await page.getByRole("button", { name: "Pass three to the left" }).click();
  await hand.locator('[data-barred="false"]').first().click();
  await page.evaluate(playTwelve);
  return dealt;
}

/** Runs in the page, which is not laid out meanwhile: Playwright looks for a turn only twice a second. */
async function playTwelve() {
  const change = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  document.body.style.display = "none";
  for (let left = 12; left > 0; await change()) {
    const card = document.querySelector('[data-barred="false"]');
    if (card?.parentElement.children.length !== left) continue;
    card.click();
    left--;
  }
  document.body.style.display = "";
}
