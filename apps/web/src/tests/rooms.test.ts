import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { openLine } from "./line.fixture";
import { alertOn, button, choose, eventually, PHONE } from "./player.fixture";
import { startServer } from "./server.fixture";
import { describeSite, openGuest } from "./site.fixture";

const example = (file) => fileURLToPath(new URL(`../../../../examples/${file}`, import.meta.url));
const seatList = (page) => page.locator(".seat-list li > span").allTextContents();
const row = (page, text) => page.locator(".seat-list li", { hasText: text });
const logOf = (page) => page.locator(".log").textContent();
const group = (page, name) => page.getByRole("group", { name });

async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await button(page, "Leave").waitFor();
}

describeSite("rooms, and the plain screen online", () => {
  let url: string;
  beforeAll(async () => {
    const server = await startServer(example("hearts/game.ts"), example("blurt.ts"));
    url = server.url;
    return () => server.close();
  });

  async function openRoom(page, game) {
    await page.goto(`${url}#/online/${game}`);
    await page.getByLabel("Your name").fill("Ann");
    await button(page, "Open a room").click();
    return page.getByLabel("Link").inputValue();
  }

  test("people come, move and go, another takes over, and Hearts starts with bots", async () => {
    const [ann, bob, cat] = [
      await openGuest(url),
      await openGuest(url, PHONE),
      await openGuest(url),
    ];
    const link = await openRoom(ann, "hearts");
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

  test("in Blurt people choose teams, a clue stays text, and a late answer is told who was first", async () => {
    const line = await openLine(url);
    const [ann, bob, cat] = [
      await openGuest(url),
      await openGuest(line.url, PHONE),
      await openGuest(url),
    ];
    const link = await openRoom(ann, "blurt");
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
