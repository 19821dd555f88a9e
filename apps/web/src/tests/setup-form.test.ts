import { expect, test } from "vitest";
import { numberOf } from "../../../../packages/site/src/setup/entries";
import golden from "../../../../packages/site/src/storage/fixtures/format-1.json";
import { button, choose, eventually, recordOn } from "./player.fixture";
import { addressOf, describeSite, visit } from "./site.fixture";

/** Each marked field's text, with the message that describes it. */
const problems = (page) =>
  page
    .locator("[aria-invalid]")
    .evaluateAll((fields) =>
      fields.map((field) => [
        field.value,
        document.getElementById(field.getAttribute("aria-describedby")).textContent,
      ]),
    );
const checked = (page) => page.locator(".choices :checked + span").allTextContents();
const away = (page) => page.getByRole("group", { name: "Away team" });

test.each([
  [" 12 ", 12],
  ["007", 7],
  ["10,000", 10_000],
  ["10\u202f000", 10_000],
  ["１２", 12],
  ["1.5", 1.5],
  ["-5", -5],
  ["1,5", "1,5"],
  ["1 5", "1 5"],
  ["0x10", "0x10"],
  ["  ", undefined],
])("a typed %j is read as %j", (typed, read) => {
  expect(numberOf(typed)).toBe(read);
});

describeSite("the New game form", () => {
  test("each wrong field is marked and explained in the form's words, with no stale preview", async () => {
    const page = await visit("catch");
    await page.getByLabel("Board size").pressSequentially("1.5");
    await page.getByLabel("Most ticks").pressSequentially("-5");
    expect(await problems(page)).toEqual([
      ["1.5", "Board size must be a whole number from 6 to 100, not 1.5."],
      ["-5", "Most ticks must be a whole number from 1 to 100000, not -5."],
    ]);
    expect(await page.locator("canvas").count()).toBe(0);
    await page.getByLabel("Hidden + and −").fill("x");
    expect((await problems(page))[0][1]).toBe(
      'Hidden + and − must be a whole number from 0 to 10, not "x".',
    );
    await button(page, "Start").click();
    expect(await page.locator(":focus").inputValue()).toBe("x");

    await page.goto(addressOf("battleship"));
    await page.getByText("Your own board").click();
    await page.getByLabel("Ships' lengths").fill("5 a");
    expect(await problems(page)).toEqual([
      ["5 a", 'Ship 2 must be a whole number from 1 to 26, not "a".'],
    ]);
    await page.getByLabel("Ships' lengths").fill("2 11");
    expect((await problems(page))[0][1]).toMatch(/^Ship 2 is too long: .* 10 by 10\.$/);
    await page.getByLabel("Ships' lengths").fill("1 ".repeat(101));
    expect((await problems(page))[0][1]).toBe("The fleet must be 1 to 100 ships, not 101 ships.");
  });

  test("teams need names of their own, and have no odds while a field is wrong", async () => {
    const page = await visit("quidditch");
    const odds = () => page.locator(".odds dd").allTextContents();
    await eventually(odds).toContain("49.45%");
    await away(page).getByLabel("Chaser 2's number").fill("1000");
    expect(await problems(page)).toEqual([
      ["1000", "Chaser 2's number must be a whole number from 0 to 999, not 1000."],
    ]);
    expect((await odds()).join()).not.toContain("%");
    await button(away(page), "Reset").click();
    await button(page, "Reset the team").click();
    await page.getByLabel("Home team's name").fill("Owls");
    await page.getByLabel("Away team's name").fill("Owls ");
    expect(await problems(page)).toEqual([["Owls ", "The two teams need different names."]]);
    await page.getByLabel("Away team's name").fill("   ");
    await button(page, "Start").click();
    expect((await recordOn(page)).options.away.name).toBe("Away");
  });

  test("what is typed outlasts a reload, another game and another choice", async () => {
    const page = await visit("quidditch");
    await away(page).getByLabel("Seeker's name").fill("Zoë");
    await page.goto(addressOf("battleship"));
    await choose(page, "Preset", "Sea battle");
    expect(await checked(page)).toEqual(["Person", "Normal", "Sea battle", "Streak"]);
    await choose(page, "Player 2", "Hard");
    await choose(page, "Mode", "Salvo");
    await choose(page, "Preset", "Classic");
    await page.reload();
    await button(page, "Start").waitFor();
    expect(await checked(page)).toEqual(["Person", "Hard", "Classic", "Salvo"]);

    await page.goto(addressOf("moonchess"));
    await page.getByText("Starting position").click();
    await page.getByLabel("FEN").fill("2k2/5");
    await choose(page, "Variant", "Nova");
    expect(await page.getByLabel("FEN").inputValue()).toBe("2k2/5");
    await page.getByLabel("FEN").clear();
    expect(await page.getByLabel("FEN").isVisible()).toBe(true);

    await page.goto(addressOf("quidditch"));
    expect(await away(page).getByLabel("Seeker's name").inputValue()).toBe("Zoë");
  });

  test("Back returns from the form to the game, and How to play is for the chosen variant", async () => {
    const page = await visit("", { stored: { moonchess: golden.moonchess } });
    await page.getByRole("navigation").getByText("Moonchess").click();
    await button(page, "New game").click();
    await button(page, "Start").waitFor();
    await page.goBack();
    await button(page, "New game").click();
    await choose(page, "Variant", "Nova");
    await button(page, "Start").click();
    await button(page, "Undo").waitFor();
    expect(await page.locator("hgroup").textContent()).toBe("MoonchessNova");
    await button(page, "How to play").click();
    expect(await page.locator(".piece-guide li").allInnerTexts()).toEqual([
      "The Sun slides any distance straight.",
      "The Moon slides any distance diagonally, or steps one box straight.",
      "The Star steps one box straight.",
    ]);
    await page.goBack();
    await page.getByText("What shall we play?").waitFor();
  });
});
