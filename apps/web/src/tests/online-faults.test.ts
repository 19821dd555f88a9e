import { battleshipGame } from "@games/battleship";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { afterEach, beforeAll, expect, test } from "vitest";
import { runFor, stopTime } from "./clocks.fixture";
import { openLine } from "./line.fixture";
import { button, choose, eventually, labelOf, news, PHONE, result, square } from "./player.fixture";
import { invite, serveHere } from "./server.fixture";
import { describeSite, openGuest } from "./site.fixture";

const banner = (page) => page.locator(".banner p").allTextContents();
const seatList = (page) => page.locator(".seat-list li > span").allTextContents();
const toLobby = (page) => page.getByRole("link", { name: "Lobby" }).click();

async function move(page, move) {
  await page.locator('[role="grid"][aria-readonly="false"]').waitFor();
  await square(page, move.slice(0, 2)).click();
  await square(page, move.slice(2)).click();
}

async function resign(page) {
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
}

function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
}

describeSite("online play when things go wrong", () => {
  let url: string;
  let line: Awaited<ReturnType<typeof openLine>>;
  beforeAll(async () => {
    const server = await serveHere([moonchessGame, quidditchGame]);
    url = server.url;
    line = await openLine(url);
    return () => {
      line.close();
      return server.close();
    };
  });
  afterEach(() => line.mend());

  /** Ann, on a phone and a slow line, has made an invite, which Bob has yet to open. */
  async function prepare(choices = {}) {
    const [ann, bob] = [await openGuest(line.url, PHONE), await openGuest(url)];
    await ann.goto(`${line.url}#/online/moonchess`);
    await ann.getByLabel("Your name").fill("Ann");
    for (const [group, choice] of Object.entries(choices)) await choose(ann, group, choice);
    await button(ann, "Invite").click();
    const link = (await ann.getByLabel("Link").inputValue()).replace(line.url, url);
    async function join() {
      await bob.goto(link);
      await bob.getByLabel("Your name").fill("Bob");
      await button(bob, "Join").click();
    }
    return { ann, bob, join };
  }

  test("what is not sent shows as unsent, and arrives after a reload or from the lobby", async () => {
    const { ann, bob, join } = await prepare({ Clock: "30+20" });
    await join();
    await ann.locator(".seats").waitFor();
    // It takes seconds to notice a silent line, so until the next reload Ann's time is the test's.
    const stopping = await ann.addInitScript(stopTime);
    await ann.reload().finally(() => stopping.dispose());
    await ann.locator('[role="grid"][aria-readonly="false"]').waitFor();
    line.cut();
    await move(ann, "a1b1");
    await eventually(() => runFor(ann, 1000).then(() => banner(ann))).toEqual([
      "No connection. Your move a1b1 is not sent yet. Your time may be running.",
    ]);
    expect(await labelOf(square(ann, "a1"))).toContain("Sun");
    await ann.reload();
    line.mend();
    await eventually(() => news(bob)).toBe("Ann: Sun a1b1.");

    await move(bob, "a4b5");
    await eventually(() => news(ann)).toBe("Bob: Moon a4b5.");
    line.drop();
    await resign(ann);
    await eventually(() => banner(ann)).toEqual([
      expect.stringContaining("Your resignation is not"),
    ]);
    await toLobby(ann);
    await ann.getByRole("heading", { name: "Join a friend" }).waitFor();
    expect(await banner(ann)).toEqual([expect.stringContaining("Your resignation is not")]);
    line.mend();
    expect(await result(bob)).toBe("Bob wins: Ann resigned.");
    await eventually(() => ann.getByRole("alert").count()).toBe(0);
  });

  test("a late answer leaves a player on the page that they have gone to", async () => {
    const { ann } = await prepare();
    line.drop();
    await button(ann, "Call it off").click();
    await ann.goto(`${line.url}#/online/quidditch`);
    await eventually(() => banner(ann)).toEqual([expect.stringContaining("No connection")]);
    line.mend();
    await button(ann, "Invite").click();
    await ann.getByLabel("Link").waitFor();
    expect(await ann.title()).toContain("Quidditch");
  });

  test("a move that comes too late to count is told of", async () => {
    const { ann, bob, join } = await prepare();
    await join();
    await ann.locator(".seats").waitFor();
    line.drop();
    await move(ann, "a1b1");
    await toLobby(ann);
    await resign(bob);
    await result(bob);
    line.mend();
    await eventually(() => ann.locator(".notice p").allTextContents()).toEqual([
      expect.stringMatching(/^Your move a1b1 in Moonchess did not count\. \w/),
    ]);
  });

  test("a timed game waits for a player whose tab is hidden, and the tab says what is due", async () => {
    const { ann, bob, join } = await prepare({ Clock: "30+20" });
    await setHidden(ann, true);
    await join();
    await bob.getByText("The game starts once Ann is here.").waitFor();
    await eventually(() => ann.title()).toMatch(/^Everyone has come · Moonchess/);
    await setHidden(ann, false);
    await bob.locator(".seats").waitFor();
    await setHidden(bob, true);
    await move(ann, "a1b1");
    await eventually(() => bob.title()).toMatch(/^Your turn · Moonchess/);
  });

  test("an offer and a rematch can each be declined and withdrawn, and the other is told", async () => {
    const { ann, bob, join } = await prepare();
    await join();
    await button(ann, "Offer a draw").click();
    await button(bob, "Decline").click();
    await eventually(() => banner(ann)).toEqual(["Bob declined the offer of a draw."]);
    await button(ann, "OK").click();
    await button(bob, "Offer a draw").click();
    await button(bob, "Withdraw").click();
    await eventually(() => banner(ann)).toEqual(["Bob withdrew the offer of a draw."]);
    await resign(bob);

    const finished = ann.url();
    await button(ann, "Rematch").click();
    await button(bob, "Accept the rematch").waitFor();
    await button(ann, "Call it off").click();
    await bob.getByText("Ann called the rematch off.").waitFor();
    await ann.goto(finished);
    await button(bob, "Rematch").click();
    await button(ann, "Decline").click();
    await bob.getByText("The rematch was declined.").waitFor();
  });

  test("edited teams go online, and the invite names each side", async () => {
    const [ann, bob] = [await openGuest(url), await openGuest(url, PHONE)];
    await ann.goto(`${url}#/quidditch`);
    await ann.getByLabel("Home team's name").fill("Otters");
    await button(ann, "Play online").click();
    await button(ann, "Invite").click();
    await bob.goto(await ann.getByLabel("Link").inputValue());
    await eventually(() => seatList(bob)).toEqual([
      expect.stringMatching(/^Otters/),
      expect.stringMatching(/^Free .+ · for you$/),
    ]);
    await button(bob, "Join").click();
    expect(await ann.getByText("Your side").locator("xpath=../..").textContent()).toContain(
      "Otters",
    );
  });
});

describeSite("a rival who holds the game up", () => {
  let url: string;
  beforeAll(async () => {
    const limits = { claimTime: 500, slowClaimTime: 1 };
    const server = await serveHere([battleshipGame, moonchessGame], { limits });
    url = server.url;
    return server.close;
  });

  test("a rival who never gets ready can be claimed against, and there is no takeback", async () => {
    const [ann, bob] = [await openGuest(url, PHONE), await openGuest(url)];
    await ann.goto(`${url}#/online/battleship`);
    await ann.getByLabel("Your name").fill("Ann");
    await choose(ann, "Clock", "30+20");
    await choose(ann, "Mode", "Salvo");
    await button(ann, "Invite").click();
    const link = await ann.getByLabel("Link").inputValue();
    await bob.goto(`${url}#/online`);
    await bob.getByLabel("Code or link").fill(`Play with me (${link}).`);
    await button(bob, "Find the game").click();
    await bob.getByText("Standard, salvo · 30 minutes each").waitFor();
    await bob.getByLabel("Your name").fill("Ann");
    await button(bob, "Join").click();
    await button(bob, "Random").click();
    await button(bob, "Ready").click();
    expect(await button(bob, "Take back").count()).toBe(0);
    await eventually(() => banner(ann)).toEqual(["Get ready soon, or a rival may claim the game."]);
    await eventually(() => banner(bob)).toEqual(["Ann is not ready."]);
    await button(bob, "Claim the win").click();
    expect(await result(ann)).toMatch(/^Ann 2 wins: Ann /);
  });

  test("a public game is found in the lobby, and claimed from a rival who has left", async () => {
    const [ann, bob] = [await openGuest(url), await openGuest(url)];
    await ann.goto(`${url}#/online/moonchess`);
    await ann.getByLabel("Public").check();
    await invite(ann, bob, url, "moonchess");
    await bob.getByRole("link", { name: "Lobby" }).click();
    await bob.getByRole("region", { name: "Games to watch" }).getByText("Moonchess").waitFor();
    await eventually(() => banner(ann)).toEqual(["<b>Bob has left."]);
    await button(ann, "Claim the win").click();
    expect(await result(ann)).toBe("Ann wins: <b>Bob left the game.");
  });
});
