import { catchGame } from "@games/catch";
import { replay } from "@games/core";
import { moonchessRules } from "@games/moonchess";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { nim } from "../../../../packages/server/src/testing/nim.fixture";
import { sqliteFile } from "../../../../packages/server/src/testing/stores.fixture";
import { runFor, stopTime } from "./clocks.fixture";
import {
  alertOn,
  button,
  choose,
  eventually,
  labelOf,
  news,
  PHONE,
  recordOn,
  result,
  square,
} from "./player.fixture";
import { invite, serveHere, startServer } from "./server.fixture";
import { describeSite, openGuest, visit } from "./site.fixture";

/** A short game from the start, which Player 1 wins by checkmate. */
const MATE = ["a1b1", "a4b5", "e1d1", "a5a2", "b1b5"];

const seats = (page) => page.locator(".seats li").allTextContents();
const banner = async (page) => (await page.locator(".banner p").allTextContents()).join();

async function move(page, move) {
  await page.locator('.chessboard [aria-readonly="false"]').waitFor();
  await square(page, move.slice(0, 2)).click();
  await square(page, move.slice(2)).click();
}

describeSite("online play in the browser", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer();
    return () => server.close();
  });

  /** Ann is at a desktop, and Bob has a phone. */
  const twoGuests = async ({ url } = server) => [await openGuest(url), await openGuest(url, PHONE)];

  test("a static host offers no online play", async () => {
    const page = await visit("");
    await page.getByText("What shall we play?").waitFor();
    expect(await page.getByText(/online/i).count()).toBe(0);
    await visit("join/ABCD");
    expect(await alertOn(page)).toContain("No online play here");
  });

  test("friends play Moonchess through offers and a crash, then replay it and swap seats", async () => {
    const [ann, bob] = await twoGuests();
    await invite(ann, bob, server.url, "moonchess", { Clock: "30+20" });
    await eventually(() => seats(bob)).toEqual([
      expect.stringMatching(/^Ann +(30:00|2\d:\d\d)$/),
      "<b>Bob you 30:00",
    ]);
    expect(await button(ann, "Hint").count()).toBe(0);

    await move(ann, "a2b3");
    await eventually(() => news(bob)).toBe("Ann: Moon a2b3.");
    await button(bob, "Take back").click();
    await bob.getByText("You have no move to take back.").waitFor();
    await button(ann, "Take back").click();
    await eventually(() => banner(bob)).toBe("Ann asks for a takeback.");
    expect(await bob.locator(".notice").count()).toBe(0);
    await button(bob, "Accept").click();
    await move(ann, MATE[0]);
    await eventually(() => news(bob)).toBe("Ann: Sun a1b1.");
    await button(bob, "Offer a draw").click();
    await button(ann, "Decline").click();
    await button(bob, "OK").click();

    await server.kill();
    await eventually(() => banner(bob)).toContain("No connection");
    await move(bob, MATE[1]);
    await eventually(() => banner(bob)).toContain("Your move a4b5 is not sent yet.");
    await server.start();
    await move(ann, MATE[2]);
    await bob.reload();
    await move(bob, MATE[3]);
    await move(ann, MATE[4]);
    expect(await result(bob)).toBe("Ann wins: checkmate.");
    const record = await recordOn(bob);
    expect(record.steps.flat()).toEqual(MATE);
    expect(replay(moonchessRules, record).outcome.winner).toBe(0);

    await button(bob, "Replay").click();
    await button(bob, "Last step").click();
    expect(await news(bob)).toContain("Ann wins: checkmate.");
    await bob.goBack();
    await button(ann, "Rematch").click();
    await eventually(async () => (await seats(bob))[0]).toContain("in the rematch");
    await button(bob, "Accept the rematch").click();
    await move(bob, "a2b3");
    await eventually(() => news(ann)).toBe("<b>Bob: Moon a2b3.");
    await bob.getByRole("link", { name: "Lobby" }).click();
    await eventually(async () => (await seats(ann))[0]).toContain("away");
    await eventually(() => bob.locator(".progress").allTextContents()).toEqual([
      "In play",
      "Ann won",
    ]);
  });

  test("in Battleship the second fleet is held until its turn, and a spectator sees neither", async () => {
    const [ann, bob] = await twoGuests();
    await invite(ann, bob, server.url, "battleship");
    await button(bob, "Random").click();
    await button(bob, "Ready").click();
    await bob.reload();
    await eventually(() => bob.locator(".status").textContent()).toBe("Ann is placing…");
    expect(await bob.locator(".water .ship").count()).toBe(5);
    await button(ann, "Random").click();
    await button(ann, "Ready").click();
    await ann.locator(".is-live").waitFor();
    await square(ann, "A1", "<b>Bob's waters").click();
    await eventually(() => news(bob)).toMatch(/^Ann fires at A1/);

    const cat = await openGuest(server.url);
    await cat.goto(ann.url());
    await eventually(() => news(cat)).toMatch(/^Ann fires at A1/);
    expect(await cat.locator(".water .ship, .is-live").count()).toBe(0);
    expect(await button(cat, "Resign").count()).toBe(0);
    await button(bob, "Resign").click();
    await button(bob, "Yes, resign").click();
    expect(await result(cat)).toBe("Ann wins: <b>Bob resigned.");
  });

  test("strangers meet by quick match, and each steers one worm", async () => {
    // The server's clock and the pages' stand still, but for the time that the test lets pass.
    vi.setSystemTime(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    const pass = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);
    const { url, close } = await serveHere([catchGame]);
    onTestFinished(close);
    const scripts = [stopTime];
    const pages = [await openGuest(url, { scripts }), await openGuest(url, { scripts, ...PHONE })];
    for (const page of pages) {
      await page.goto(`${url}#/online/catch`);
      await choose(page, "Rivals", "Quick match");
      await page.getByLabel("Glide").uncheck();
      await page.getByLabel("Board size").fill("6");
      await button(page, "Find a rival").click();
      await page.locator(".lounge, .seats").waitFor();
    }
    const isRed = async (page) =>
      (await page.locator(".seats li").first().textContent()).includes("you");
    const [red, black] = (await isRed(pages[0])) ? pages : pages.toReversed();
    expect(await red.locator(".countdown").textContent()).toBe("3");
    pass(3000);
    await runFor(red, 3000);
    expect(await red.locator(".countdown").count()).toBe(0);
    // The other worm's key, K, does nothing.
    for (const [step, keys] of ["ks", "s", "s", "s", "s"].entries()) {
      await red.keyboard.type(keys);
      await eventually(() => labelOf(black.locator("canvas"))).toMatch(
        new RegExp(`column 1, row ${step + 2},.*Black .* column 6, row 6\\.$`),
      );
      pass(catchGame.ticks.interval);
    }
    await red.keyboard.type("f");
    await eventually(() => labelOf(black.locator("canvas"))).toContain("column 2, row 6");
    expect(await result(black)).toBe("Red wins: Black is caught.");
  });

  test("a secret record has no button, and a change of rules holds a match or ends its replay", async () => {
    const store = await sqliteFile();
    let own = await serveHere([nim({ openAtEnd: "nobody" })], { store });
    onTestFinished(() => own.close());
    const { url } = own;
    const [ann, bob] = await twoGuests({ url });
    await invite(ann, bob, url, "nim");
    await button(ann, "Resign").click();
    await button(ann, "Yes, resign").click();
    await bob.getByRole("link", { name: "Replay" }).waitFor();
    expect(await bob.getByRole("button", { name: /Get the record|Download/ }).count()).toBe(0);
    const finished = bob.url();
    await button(ann, "Rematch").click();
    await button(bob, "Accept the rematch").click();
    await button(bob, "Resign").waitFor();

    await own.close();
    own = await serveHere([nim({ sticks: 15 })], { store, port: Number(new URL(url).port) });
    await button(bob, "Call it off").waitFor();
    expect(await alertOn(bob)).toContain("The game's rules have changed");
    await button(bob, "Call it off").click();
    await ann.getByRole("heading", { name: "Called off" }).waitFor();
    await bob.goto(finished);
    await bob.getByText("So it has no replay.").waitFor();
    expect(await bob.locator("pre").textContent()).toContain("sticks: 12");
    expect(await bob.getByRole("link", { name: "Replay" }).count()).toBe(0);
  });
});
