import { appendFileSync, cpSync, readdirSync, rmSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect } from "vitest";
import { sharedBrowser } from "../../../../tests/browser.fixture";
import { counts, findProgram, need, numbers, test } from "../contest.fixture";

const BOTS = ["random", "random", "two"];

/** Stops a contest after so many games. */
function stopAfter(games) {
  const stop = new AbortController();
  return { signal: stop.signal, onProgress: (played) => played === games && stop.abort() };
}

test("a contest that was stopped and torn goes on to the same table", async ({ folder }) => {
  const game = folder.write("game.cjs", numbers({ outcome: "scores: sums.map((sum) => sum / 7)" }));
  const settings = { game, games: 12, report: folder.at("out") };
  const begun = await folder.contest(BOTS, { ...settings, ...stopAfter(7) });
  expect(begun).toMatchObject({ games: 7, planned: 36 });
  expect(folder.text("out/index.html")).toContain("Stopped after 7 of 36 games");
  appendFileSync(folder.at("out/games.jsonl"), '{"number":8,"se');

  const resumed = await folder.contest(BOTS, { ...settings, resume: true, workers: 2 });
  const whole = await folder.contest(BOTS, {
    ...settings,
    seed: begun.seed,
    report: folder.at("whole"),
  });
  expect(resumed.played).toHaveLength(29);
  expect(counts(resumed)).toEqual(counts(whole));
  for (const file of ["games.csv", "index.html"]) {
    expect(folder.text(`out/${file}`)).toBe(folder.text(`whole/${file}`));
  }
});

test("a folder is not resumed on other terms, nor written over", async ({ folder }) => {
  const bot = folder.write("a.mjs", 'export default () => ({ choose: () => "one" });');
  const run = (settings) =>
    folder.contest([bot, "two"], { report: folder.at("out"), resume: true, ...settings });
  await expect(run()).rejects.toThrow("holds no contest to resume");
  await run({ resume: false, ...stopAfter(1) });
  const journal = folder.text("out/games.jsonl");
  const terms = folder.text("out/contest.json");

  await expect(run({ resume: false })).rejects.toThrow("holds a contest already");
  await expect(run({ games: 4 })).rejects.toThrow("it began with games 2, not 4");
  await expect(run({ seed: "other" })).rejects.toThrow("it began with seed");
  folder.write("out/lock", String(process.ppid));
  await expect(run()).rejects.toThrow(`in use by process ${process.ppid}`);
  folder.write("out/lock", "");
  folder.write("out/contest.json", terms.replace('"format": 2', '"format": 3'));
  await expect(run()).rejects.toThrow("format 3, newer than the 2");
  folder.write("out/contest.json", terms);
  expect(folder.text("out/games.jsonl")).toBe(journal);
  folder.write("out/games.jsonl", journal + journal);
  await expect(run()).rejects.toThrow("games.jsonl is damaged at line 2");
  appendFileSync(bot, "// Better now.");
  await expect(run()).rejects.toThrow("a has changed since it began");
});

test("a folder of format 1 goes on", async ({ folder }) => {
  folder.write("game.cjs", numbers());
  cpSync(new URL("fixtures/format-1", import.meta.url), folder.at("out"), { recursive: true });
  const { played, row } = await folder.contest(["one", "two"], {
    game: "numbers",
    loader: folder.write("loader.mjs", 'import game from "./game.cjs"; export default () => game;'),
    report: folder.at("out"),
    resume: true,
  });
  expect([played.length, row("two").wins]).toEqual([1, 2]);
  expect(played[0].record.format).toBe(1);
  expect(statSync(folder.at("out/contest.json")).mode & 0o777).toBe(0o600);
});

test("a folder of format 1 keeps the scores that its forfeits were given", async ({ folder }) => {
  const definition = 'bots: { two: always("two"), quitter: always("resign") }';
  folder.write("game.cjs", numbers({ outcome: "scores: sums", definition }));
  cpSync(new URL("fixtures/format-1-forfeits", import.meta.url), folder.at("out"), {
    recursive: true,
  });
  const csv = folder.text("out/games.csv");
  const { standings } = await folder.contest(["two", "quitter"], {
    game: "numbers",
    loader: folder.write("loader.mjs", 'import game from "./game.cjs"; export default () => game;'),
    report: folder.at("out"),
    resume: true,
  });
  expect(standings.map(({ score }) => score)).toEqual([6, 1]);
  expect(folder.text("out/games.csv")).toBe(csv);
});

test("a journal that an editor has saved reads as a clean one", async ({ folder }) => {
  const settings = { games: 4, report: folder.at("out") };
  await folder.contest(["one", "two"], { ...settings, ...stopAfter(2) });
  const text = folder.text("out/games.jsonl");
  const resumeFrom = (journal) => {
    folder.write("out/games.jsonl", journal);
    return folder.contest(["one", "two"], { ...settings, resume: true });
  };
  for (const [edit, journal] of Object.entries({
    "blank lines": `\n${text.replace("\n", "\n \n")}\n`,
    "CRLF and a byte-order mark": `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
    "no last newline": text.trimEnd(),
  })) {
    const { games, played } = await resumeFrom(journal);
    expect([games, played.length], edit).toEqual([4, 2]);
  }
  await expect(resumeFrom(`\n\nnot JSON\n${folder.text("out/games.jsonl")}`)).rejects.toThrow(
    "damaged at line 3",
  );
});

test("it is not resumed once a file that may be imported has changed", async ({ folder }) => {
  folder.write("words.mjs", "");
  folder.write("lib/move.mjs", 'export default () => ({ choose: () => "one" });');
  folder.write("bob/move.sh", "echo two");
  const loop = `#!/bin/sh\nwhile read -r line; do echo "$line" >> heard; case $line in *'"turn"'*) . ./move.sh ;; esac; done`;
  const bots = [
    folder.write("ann.mjs", 'export { default } from "./lib/move.mjs";'),
    folder.write("bob/bob", loop, 0o755),
  ];
  const game = folder.write("game.cjs", `require("./words.mjs"); ${numbers()}`);
  const run = (settings) => folder.contest(bots, { game, report: folder.at("out"), ...settings });
  await run(stopAfter(1));
  for (const [file, cause] of [
    ["words.mjs", "words.mjs, which the game may use"],
    ["lib/move.mjs", "lib/move.mjs, which ann may use"],
    ["bob/move.sh", "move.sh, which bob may use"],
  ]) {
    const text = folder.text(file);
    appendFileSync(folder.at(file), "\n\n");
    await expect(run({ resume: true })).rejects.toThrow(cause);
    folder.write(file, text);
  }
  expect(await run({ resume: true })).toMatchObject({ games: 2, firstForfeits: [] });
});

test.for(["index.html", "games.csv", "contest.json", "lock", "output/1-one.txt"])(
  "a report does not replace the user's %s",
  async (name, { folder }) => {
    folder.write(`site/${name}`, "mine");
    const report = folder.at("site");
    await expect(folder.contest(["one", "two"], { report })).rejects.toThrow("would replace");
    expect([readdirSync(report).length, folder.text(`site/${name}`)]).toEqual([1, "mine"]);
  },
);

test("files with a live seed are private, and a page put among them is not replaced", async ({
  folder,
}) => {
  const settings = { report: folder.at("out"), save: folder.at("out"), games: 4 };
  const files = ["contest.json", "games.jsonl", "index.html", "games.csv"];
  const mode = (name) => statSync(folder.at(name)).mode & 0o777;
  await folder.contest(["one", "two"], { ...settings, ...stopAfter(1) });
  expect(files.map((name) => mode(`out/${name}`))).toEqual([0o600, 0o600, 0o600, 0o600]);
  folder.write("out/index.html", "mine");
  const resume = () => folder.contest(["one", "two"], { ...settings, resume: true });
  await expect(resume()).rejects.toThrow("would replace");
  rmSync(folder.at("out/index.html"));
  await resume();
  expect(mode("out/index.html")).toBe(mode("numbers.cjs"));
});

test("a second contest does not replace the records of the first", async ({ folder }) => {
  const run = (settings) =>
    folder.contest(["one", "two"], { save: folder.at("kept"), seed: 1, ...settings });
  await run({ only: 2 });
  const record = folder.text("kept/2-two-vs-one.json");
  await expect(run({ seed: 2 })).rejects.toThrow(/would replace .*2-two-vs-one.json/);
  expect(readdirSync(folder.at("kept"))).toHaveLength(1);
  await run({ only: 1 });
  expect(folder.text("kept/2-two-vs-one.json")).toBe(record);
});

test("the page opens from a file, keeps names as text, and steps through a game", async ({
  folder,
  skip,
}) => {
  const executablePath =
    process.env.CHROMIUM_PATH || findProgram("chromium-headless-shell") || findProgram("chromium");
  if (!executablePath) need({ skip }, "chromium");
  const evil = "@<img onerror>,\"'";
  const markup = "</script><img src=x>";
  const bot = folder.write(
    "bad.mjs",
    `export default () => ({ choose() { console.log("${markup}"); throw new Error("${markup}"); } });`,
  );
  await folder.contest([`${evil}=three`, "one", bot], { seed: markup, report: folder.at("out") });
  const csv = folder.text("out/games.csv").split("\r\n");
  expect(csv[0]).toBe(
    "\ufeffgame,seed,winner,reason,steps,bot1,place1,forfeit1,bot2,place2,forfeit2",
  );
  const cell = `"'@<img onerror>,""'"`;
  expect(csv[1].replace(/,\w{32},/, ",")).toBe(`1,${cell},sum,4,${cell},1,,one,2,`);
  expect(csv).toHaveLength(8);

  const browser = await sharedBrowser(chromium, executablePath);
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, offline: true });
  try {
    const news = [];
    page
      .on("pageerror", (error) => news.push(error))
      .on("request", (request) => news.push(request.url()));
    page.setDefaultTimeout(100_000);
    const address = pathToFileURL(folder.at("out/index.html")).href;
    await page.goto(address);
    const texts = (selector) => page.locator(selector).allTextContents();
    expect(await texts("#standings bdi")).toEqual([evil, "one", "bad"]);
    expect(await texts("#head-to-head tbody tr:nth-child(2) td")).toEqual(["0–0–2", "", "2–0–0"]);
    expect((await texts("details li"))[0]).toContain(`Game 3, 4, 5, 6: threw Error: ${markup}`);
    expect((await texts("details pre"))[0]).toContain(`${markup}\n`);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);

    await page.getByLabel("Only forfeits").check();
    expect(await texts("#games a")).toEqual(["Game 3", "Game 4", "Game 5", "Game 6"]);
    await page.getByLabel("Only forfeits").uncheck();
    await page.locator("#games a").first().click();
    await page.getByLabel("Step forward").click();
    expect(await texts("#drawing, #news p")).toEqual([
      "said: 3",
      `${evil}: three`,
      "said (action three)",
    ]);
    await page.keyboard.press("End");
    expect(await texts("#drawing, #news b")).toEqual(["said: 3, 1, 3, 1", `${evil} wins: sum.`]);
    expect(await page.locator("img").count()).toBe(0);
    expect(news).toEqual([address]);
  } finally {
    await page.close();
  }
});
