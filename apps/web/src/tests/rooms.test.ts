import { fileURLToPath } from "node:url";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import blurt from "../../../../examples/blurt";
import { openLine } from "./line.fixture";
import { alertOn, button, choose, eventually, news, PHONE } from "./player.fixture";
import { serveHere, startServer } from "./server.fixture";
import { describeSite, openGuest } from "./site.fixture";

const example = (file) => fileURLToPath(new URL(`../../../../examples/${file}`, import.meta.url));
const seatList = (page) => page.locator(".seat-list li > span").allTextContents();
const row = (page, text) => page.locator(".seat-list li", { hasText: text });
const logOf = (page) => page.locator(".log").textContent();
const group = (page, name) => page.getByRole("group", { name });

async function openRoom(page, url, game) {
  await page.goto(`${url}#/online/${game}`);
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Open a room").click();
  return page.getByLabel("Link").inputValue();
}

async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await button(page, "Leave").waitFor();
}

describeSite("rooms, and the plain screen online", () => {
  let url: string;
  beforeAll(async () => {
    const server = await startServer(example("hearts/game.ts"), example("liars-dice.ts"));
    url = server.url;
    return () => server.close();
  });

  test("people come, move and go, another takes over, and Hearts starts with bots", async () => {
    const [ann, bob, cat] = [
      await openGuest(url),
      await openGuest(url, PHONE),
      await openGuest(url),
    ];
    const link = await openRoom(ann, url, "hearts");
    await choose(ann, "Bots", "Ducker");
    await button(ann, "Add a bot").click();
    await row(ann, "bot").waitFor();
    await bob.goto(link);
    await eventually(() => seatList(bob)).toEqual([
      "Ann Player 1",
      "Player 2 ducker bot",
      "Free Player 3 · for you",
    ]);
    await join(bob, link, "<b>Bob");
    await button(row(bob, "Player 4"), "Sit here").click();
    await row(ann, "<b>Bob Player 4").waitFor();
    await join(cat, link, "Cat");
    expect(await bob.getByRole("button", { name: /^(Remove|Start|Call it off)/ }).count()).toBe(0);
    await button(row(ann, "Cat"), "Remove").click();
    expect(await alertOn(cat)).toContain("The host has removed you");
    await button(ann, "Leave").click();
    await row(bob, "<b>Bob Player 4 · host · you").waitFor();
    expect(await bob.locator("pre").count()).toBe(0);
    await button(bob, "Start with bots").click();

    const hand = group(bob, "Pass: cards");
    const cards = await hand
      .getByRole("button")
      .first()
      .waitFor()
      .then(() => hand.getByRole("button").allTextContents());
    expect(cards).toHaveLength(13);
    for (const card of cards.slice(0, 2)) await button(hand, card).click();
    expect(await button(bob, "Pass").isDisabled()).toBe(true);
    await button(hand, cards[12]).click();
    expect(await hand.getByRole("button", { disabled: true }).count()).toBe(10);
    await button(bob, "Pass").click();
    await eventually(() => logOf(bob)).toContain(
      `<b>Bob passes ${[cards[0], cards[1], cards[12]].sort().join(" ")} to`,
    );
    const playable = group(bob, "Play: card").getByRole("button").first();
    const card = await playable.textContent();
    await bob.getByLabel("Your action").fill(cards[0].toLowerCase());
    await bob.keyboard.press("Enter");
    expect(await alertOn(bob)).toMatch(new RegExp(`card must be .*, not "${cards[0]}"`, "i"));
    await playable.click();
    await eventually(() => logOf(bob)).toContain(`<b>Bob plays ${card}.`);
  });

  test("a module's game is played on the plain screen, joined by its code, with a bot", async () => {
    const [ann, bob] = [await openGuest(url), await openGuest(url, PHONE)];
    await ann.goto(`${url}#/online`);
    await ann.getByRole("link", { name: /^Liar's Dice/ }).click();
    await choose(ann, "Rivals", "Friends or bots");
    await choose(ann, "Players", "3");
    await choose(ann, "Player 3", "Random");
    await ann.getByLabel("Dice", { exact: true }).fill("9");
    await button(ann, "Invite").click();
    expect(await alertOn(ann)).toContain("dice must be a whole number from 1 to 5");
    await ann.getByLabel("Dice", { exact: true }).fill("1");
    await button(ann, "Invite").click();
    const code = await ann.locator(".code").textContent();
    await bob.goto(`${url}#/online`);
    await bob.getByLabel("Code or link").fill(` ${code.toLowerCase()} `);
    await button(bob, "Find the game").click();
    await button(bob, "Join").click();

    await eventually(() => ann.locator("pre").textContent()).toMatch(/^Your dice: \d\n/);
    await ann.getByLabel("Your action").fill("nonsense");
    await button(ann, "Send").click();
    expect(await alertOn(ann)).toContain("nonsense");
    await ann.getByLabel("Your action").fill(" BID 3 6");
    await ann.keyboard.press("Enter");
    await eventually(() => bob.locator(".move-forms button").allTextContents()).toEqual(["Liar"]);
    await button(bob, "Liar").click();
    await eventually(() => ann.locator(".log").textContent()).toContain("Player 2 calls liar");

    // The call has put one of them out. If the other left first, the game would play itself out.
    const isAnnOut = (await ann.locator(".log").textContent()).includes("Player 1 loses");
    for (const page of isAnnOut ? [ann, bob] : [bob, ann]) {
      await button(page, "Resign").click();
      await button(page, "Yes, resign").click();
    }
    await bob.getByRole("link", { name: "Replay" }).click();
    await eventually(() => bob.locator("pre").textContent()).toMatch(/^Your dice: \d\n/);
    await button(bob, "Next step").click();
    await eventually(() => bob.locator("pre").textContent()).toContain("3x6");
    await button(bob, "Last step").click();
    expect(await news(bob)).toContain("Player 3 wins");
  });

  test("in Blurt people choose teams, a clue stays text, and a late answer is told who was first", async () => {
    // The server's clock stands still, so that no time limit runs out on a slow machine.
    vi.setSystemTime(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    const { url, close } = await serveHere([blurt]);
    onTestFinished(close);
    const line = await openLine(url);
    onTestFinished(line.close);
    const [ann, bob, cat] = [
      await openGuest(url),
      await openGuest(line.url, PHONE),
      await openGuest(url),
    ];
    const link = await openRoom(ann, url, "blurt");
    await join(bob, link.replace(url, line.url), "Bob");
    await join(cat, link, "Cat");
    await button(row(cat, /Free.*Moons/), "Sit here").click();
    await row(ann, /Cat.*Moons/).waitFor();
    await button(row(cat, /Free.*Suns/), "Sit here").click();
    await row(ann, /Cat.*Suns/).waitFor();
    await button(ann, "Start").click();

    await button(bob, "How to play").click();
    expect(await bob.getByRole("dialog").textContent()).toContain("The seats make two teams");
    await button(bob, "Close").click();
    const [, word] = /Your word: (\w+)/.exec(await ann.locator("pre").textContent());
    expect(await ann.getByRole("timer").textContent()).toMatch(/^\d+ s left$/);
    const clue = ann.getByRole("textbox", { name: "Clue" });
    await clue.fill(`a ${word}`);
    await clue.press("Enter");
    expect(await alertOn(ann)).toBe("A clue must not hold the word.");
    await clue.fill("x".repeat(61));
    await clue.press("Enter");
    await eventually(() => alertOn(ann)).toMatch(/^clue must be text of 1 to 60 characters/);
    await clue.fill('<i>"it" = [1, 2]');
    await clue.press("Enter");
    await eventually(() => logOf(bob)).toContain('Ann says: <i>"it" = [1, 2]');
    expect(await bob.locator(".status").textContent()).toContain("race to move first");

    await button(cat, "Wait").click();
    await cat.getByText("You may still move.").waitFor();
    line.drop();
    await button(bob, word).click();
    await button(cat, word).click();
    await eventually(() => logOf(ann)).toContain(`Cat guesses ${word}: right!`);
    line.mend();
    await eventually(() => bob.locator(".plain [role=alert]").textContent()).toMatch(/Cat .*first/);
  });
});
