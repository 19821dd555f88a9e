import { replay, Session } from "@games/core";
import { quidditchRules } from "@games/quidditch";
import { expect, test } from "vitest";
import { makeLink } from "../../../../../packages/site/src/records/link";
import { hurryTime, runFor, stopTime } from "../../tests/clocks.fixture";
import {
  alertOn,
  button,
  eventually,
  news,
  recordOn,
  result,
  setSeed,
  tabTo,
} from "../../tests/player.fixture";
import { addressOf, describeSite, visit } from "../../tests/site.fixture";

const odds = (page) => page.locator(".odds dd").allTextContents();
const team = (page, side) => page.getByRole("group", { name: `${side} team` });

describeSite("Quidditch in the browser", () => {
  test("the teams are edited by mouse, the odds follow, and the match plays itself", async () => {
    const page = await visit("quidditch", { scripts: [hurryTime] });
    await eventually(() => odds(page)).toEqual(["49.45%", "1.10%", "49.45%"]);
    await page.getByLabel("Home team's name").fill("<img src=x>");
    await team(page, "Home").getByLabel("Seeker's name").fill("Zoë");
    await team(page, "Away")
      .getByLabel("Seeker's chance")
      .click({ position: { x: 1, y: 12 } });
    // Only home can catch the snitch, and it fails to in 0.95^100 = 0.59% of matches.
    await eventually(async () => (await odds(page))[0]).toMatch(/^99\.[4-9]/);
    await setSeed(page, "cup");
    await button(page, "Start").click();

    expect(await result(page)).toBe("<img src=x> wins: the snitch is caught.");
    const { teams, round } = replay(quidditchRules, await recordOn(page)).view(null);
    const scores = await page.locator(".scoreboard strong").allTextContents();
    expect(scores).toEqual([String(teams[0].goals + 150), String(teams[1].goals)]);
    expect(await page.locator(".commentary li").count()).toBe(round);
    expect(await news(page)).toContain("Zoë catches the snitch for <img src=x>!");
  });

  test("a record's teams are told apart, even if their names are alike", async () => {
    const options = { home: { name: "Owls" }, away: { name: " Owls " } };
    const link = await makeLink(new Session(quidditchRules, { options }).record());
    const page = await visit(`quidditch/${link}`);
    await eventually(() => page.locator(".scoreboard h2").allTextContents()).toEqual([
      "Owls (home)",
      "Owls (away)",
    ]);
  });

  test("a whole match is set up, stepped and finished by keyboard alone", async () => {
    const page = await visit("quidditch", { scripts: [stopTime] });
    await button(page, "Start").waitFor();
    await tabTo(page, "Most rounds", "0");
    expect(await alertOn(page)).toBe("Most rounds must be a whole number from 1 to 10000, not 0.");
    await tabTo(page, "Most rounds", "Backspace", "3");
    for (const side of ["Home", "Away"]) {
      await tabTo(page, `${side} team's name`);
      await tabTo(page, "Seeker's chance", "Home");
    }
    await tabTo(page, "Start", "Enter");
    await tabTo(page, "Next round", "Enter");
    await runFor(page, 10_000);
    expect(await page.locator(".round").textContent()).toBe("Round 1 of 3");
    expect(await news(page)).toMatch(/Home.*Away/);
    await tabTo(page, "Finish", "Enter");
    expect(await result(page)).toContain("the last round is played.");
    expect(await page.locator(".commentary li").count()).toBe(3);
    const unseen = (log) => Math.floor(log.scrollHeight - log.scrollTop - log.clientHeight);
    await eventually(() => page.locator(".commentary .log").evaluate(unseen)).toBeLessThan(2);
  });

  test("a chance is typed, and edits outlast a second tab, a friend's match and a slip on Reset", async () => {
    const page = await visit("quidditch", { scripts: [stopTime] });
    const chance = (tab) => team(tab, "Home").getByLabel("Seeker's percentage");
    const other = await page.context().newPage();
    await other.goto(addressOf("quidditch"));
    await chance(page).fill("101");
    expect(await alertOn(page)).toBe("Seeker's chance must be a percentage from 0 to 100.");
    await chance(page).fill("33,3 %");
    await eventually(() => chance(other).inputValue()).toBe("33,3 %");
    await other.getByLabel("Away team's name").fill("Bats");
    await eventually(() => page.getByLabel("Away team's name").inputValue()).toBe("Bats");
    await other.close();
    await team(page, "Home").getByRole("button", { name: "Reset" }).click();
    await button(page, "Close").click();
    await button(page, "Start").click();
    expect((await recordOn(page)).options.home.seeker.chance).toBe(0.333);

    await page.goto(addressOf(`quidditch/${await makeLink(new Session(quidditchRules).record())}`));
    await button(page, "Play on from here").click();
    await button(page, "Play on").click();
    await button(page, "New game").click();
    expect(await page.getByLabel("Away team's name").inputValue()).toBe("Bats");
    expect(await chance(page).getAttribute("placeholder")).toBe("33.3");
  });
});
