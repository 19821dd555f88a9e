import { expect } from "vitest";
import { test } from "../testing/command.fixture";

/** A team that scores in every round or in none, and whose seeker has the given chance. */
function team(name, chance, seeker = 0) {
  const member = (name) => ({ name, chance });
  return {
    name,
    keeper: member("Kim"),
    seeker: { name: "Sam", chance: seeker },
    chasers: ["Al", "Bo", "Cy"].map(member),
    beaters: ["Di", "Ed"].map(member),
  };
}

test("R7: a match is played, and both scores and the winner or the draw are shown", async ({
  games,
}) => {
  games.write("won.json", { home: team("Owls", 1), away: team("Bats", 0, 1) });
  const won = await games.run("quidditch --teams won.json --seed final");
  expect(won.stdout).toMatch(/Goal for Owls! Kim .*Di and Ed .*Al, Bo and Cy /);
  expect(won.stdout).toContain("Sam catches the snitch for Bats!");
  expect(won.stdout).toMatch(/^Owls +1 +- +1\nBats +0 +caught +150\n\nBats wins.*\nSeed: final$/m);

  games.write("drawn.json", { home: team("Owls", 1), away: team("Bats", 1) });
  const drawn = await games.run("quidditch --teams drawn.json --rounds 3");
  expect(drawn.stdout).toMatch(/^Owls +3 +- +3\nBats +3 +- +3\n\nA draw/m);
  expect([won.status, drawn.status]).toEqual([0, 0]);
});

test("the match that main starts is the one that a table plays and records", async ({ games }) => {
  const direct = await games.run("quidditch --seed 6");
  expect(direct.stdout).toContain("Round 2\n");
  expect(await games.run("quidditch --seed 6 --save match.json")).toEqual(direct);
});

test("--odds gives the exact odds, as a table or as JSON", async ({ games }) => {
  expect((await games.run("quidditch --odds")).stdout).toMatch(/A draw +1\.10%.*lasts 10\.26 /s);
  // Only the home seeker can succeed, so it is a draw if two tries at a half both fail.
  games.write("teams.json", { home: team("Owls", 0, 0.5), away: team("Bats", 0) });
  const { stdout } = await games.run("quidditch --odds --teams teams.json --rounds 2 --json");
  const near = (value) => expect.closeTo(value, 9);
  expect(JSON.parse(stdout)).toEqual({
    home: near(0.75),
    away: near(0),
    draw: near(0.25),
    meanRounds: near(1.5),
  });
});

test("names are shown as text, and wide ones keep the scoreboard aligned", async ({ games }) => {
  const name = "\x1b]0;x\x07\n\x9b";
  games.write("teams.json", { home: team(name, 1, 1), away: team("東京ドラゴンズ", 0) });
  const { stdout } = await games.run("quidditch --teams teams.json");
  expect(stdout).toContain("\\u001b]0;x\\u0007\\n\\u009b      1  caught    151\n");
  expect(stdout).toContain("東京ドラゴンズ                0       -      0\n");
  const json = await games.json("quidditch --teams teams.json");
  expect(json.record.options.home.name).toBe(name);
  const odds = await games.run("quidditch --teams teams.json --odds");
  expect(stdout + json.stdout + odds.stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test("at a terminal, Space pauses and Enter skips to the end", async ({ games }) => {
  games.write("teams.json", { home: team("Owls", 1), away: team("Bats", 0) });
  const terminal = games.open("quidditch --teams teams.json --rounds 200");
  await terminal.sees("Goal for Owls!");
  terminal.press(" ");
  await terminal.sees("Paused.");
  terminal.enter("");
  expect(await terminal.ended()).toBe(0);
  expect(terminal.text).toContain("Owls wins");
  expect(terminal.scrollback.match(/Goal for Owls/g)).toHaveLength(200);
});
