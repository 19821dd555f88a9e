import { existsSync } from "node:fs";
import type { Scoreboard, Tally } from "../results/scoreboard";
import { describeSprt, formatStrength } from "../results/words";
import type { ContestResults, ContestStanding } from "../types";
import type { GameFacts } from "../workers/job";
import type { ContestFolder } from "./folder";
import { Html, html } from "./html";
import { drawIntervals } from "./intervals";
import { SCRIPT } from "./script";
import { STYLE } from "./style";

const UNSCORED =
  "This game does not say what a forfeit scores. So a bot that forfeits has no mean, and comes below all that never did.";

export interface Report {
  readonly folder: ContestFolder;
  readonly facts: GameFacts;
  readonly results: ContestResults;
  readonly board: Scoreboard;
}

/** The page up to its games, which follow as scripts. */
export function drawPage(report: Report): string {
  const { facts, results } = report;
  const { games, planned, standings, seed, options, sprt } = results;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${facts.title}: contest results</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<main>
<h1>${facts.title}: contest results</h1>
<p class="note">${standings.length} bots, ${count(games, "game")}. <a href="games.csv">All games as CSV</a></p>
${planned !== undefined && html`<p class="warning">Stopped after ${games} of ${count(planned, "game")}. These standings are not final.</p>`}
${sprt && html`<p>${describeSprt(sprt)}</p>`}
${drawStandings(report)}
${drawHeadToHead(report)}
${drawForfeits(report)}
${drawGames(report)}
<h2>Conditions</h2>
<p class="note">Seed <code>${seed}</code>. Options <code>${JSON.stringify(options)}</code>.</p>
</main>
${VIEWER}
<script>${new Html(SCRIPT)}</script>
`.markup;
}

function drawStandings({ results: { standings }, board: { isScored } }: Report): Html {
  const hasUnscored = standings.some(({ score, forfeits }) => score === null && forfeits > 0);
  const plots = drawIntervals(standings, isScored);
  const rows = standings.map((row, index) => {
    const { name, wins, draws, losses, forfeits } = row;
    const [value, margin] = formatStrength(row, standings);
    // A narrow page shows the counts under the name, in place of their columns.
    const counts = html`${wins}–${draws}–${losses}${forfeits > 0 && `, ${count(forfeits, "forfeit")}`}`;
    return html`<tr><td>${index + 1}</td><th scope="row">${bot(name)}<small>${counts}</small></th>
<td><b>${value}</b></td><td class="note">±${margin}</td><td class="plot">${plots[index]}</td>
<td>${wins}</td><td>${draws}</td><td>${losses}</td><td>${forfeits}</td></tr>\n`;
  });
  return html`<h2>Standings</h2>
<div class="scroll" tabindex="0"><table id="standings">
<thead><tr><th>#</th><th class="text">Bot<small>Won–drawn–lost</small></th>
<th>${isScored ? "Score" : "Elo"}</th><th>95%</th><th class="plot">Interval</th>
<th>Wins</th><th>Draws</th><th>Losses</th><th>Forfeits</th></tr></thead>
<tbody>${rows}</tbody>
</table></div>
<p class="note">Each dot is a bot's ${isScored ? "mean score a game" : "rating"}, and its bar the 95%
confidence interval. Where two bars overlap much, chance may have decided the order.</p>${isScored && hasUnscored && html`\n<p class="note">${UNSCORED}</p>`}`;
}

function drawHeadToHead({ results: { standings }, board }: Report): Html {
  const cell = (row: ContestStanding, rival: string): Html => {
    const { wins, draws, losses, mean } = board.row(row.name).against.get(rival) as Tally;
    const games = wins + draws + losses;
    if (games === 0) return html`<td></td>`;
    const tally = `${wins}–${draws}–${losses}`;
    if (board.isScored) {
      const score = mean.count === games ? mean.value : null;
      const [value] = formatStrength({ ...row, score }, standings);
      return html`<td><b>${value}</b><br><span class="note">${tally}</span></td>`;
    }
    const lead = (wins - losses) / games;
    return html`<td class="${lead > 0 ? "ahead" : "behind"}" style="--lead:${Math.abs(lead).toFixed(2)}">${tally}</td>`;
  };
  const rows = standings.map(
    (row) =>
      html`<tr><th scope="row">${bot(row.name)}</th>${standings.map((rival) => cell(row, rival.name))}</tr>\n`,
  );
  return html`<h2>Head to head</h2>
<div class="scroll" tabindex="0"><table id="head-to-head">
<thead><tr><td></td>${standings.map(({ name }) => html`<th scope="col">${bot(name)}</th>`)}</tr></thead>
<tbody>${rows}</tbody>
</table></div>
<p class="note">${board.isScored ? "The row's mean score in its games with the column, and how" : "How"} often the row came above the column, level with it, and below it.</p>`;
}

function drawForfeits({ results, board, folder }: Report): Html {
  const section = ({ name, forfeits }: ContestStanding): Html | false => {
    const file = folder.outputFile(name);
    const href = file.split("/").map(encodeURIComponent).join("/");
    const link = existsSync(folder.at(file)) && html` <a href="${href}">All its output</a>`;
    if (forfeits === 0) return link && html`<p><b>${bot(name)}</b>: no forfeits.${link}</p>`;
    const { notes } = board.row(name);
    const items = [...new Set(notes.map(({ reason }) => reason))].map((reason) => {
      const alike = notes.filter((note) => note.reason === reason);
      const links = alike.map(
        ({ game }, at) =>
          html`${at > 0 && ", "}<a href="#game-${game}">${at === 0 && "Game "}${game}</a>`,
      );
      const output = alike[0]?.output;
      return html`<li>${links}: ${reason}${output && html`<pre>${output}</pre>`}</li>`;
    });
    const rest = forfeits > notes.length && "Find the rest under Games. ";
    const first = html`<span class="note">First it ${notes[0]?.reason}</span>`;
    return html`<details><summary><b>${bot(name)}</b>: ${count(forfeits, "forfeit")}. ${first}</summary>
<ul>${items}</ul><p class="note">${rest}${link}</p></details>\n`;
  };
  const isClean = results.standings.every(({ forfeits }) => forfeits === 0);
  return html`<h2>Forfeits</h2>
${isClean && html`<p>No bot forfeited a game.</p>`}${results.standings.map(section)}`;
}

function drawGames({ results: { standings } }: Report): Html {
  const choices = standings.map(
    ({ name }, index) => html`<option value="${index}">${name}</option>`,
  );
  return html`<h2>Games</h2>
<noscript><p>The list of games needs JavaScript.</p></noscript>
<form id="filter" class="controls">
<label>Bot <select name="bot"><option value="">Any</option>${choices}</select></label>
<label>Against <select name="rival"><option value="">Any</option>${choices}</select></label>
<label><input type="checkbox" name="forfeits"> Only forfeits</label>
</form>
<div class="scroll"><table id="games">
<thead><tr><th class="text">Game</th><th class="text">Bots, by seat</th><th class="text">Result</th><th>Steps</th></tr></thead>
<tbody></tbody>
</table></div>
<p class="controls"><button id="earlier">Previous</button><button id="later">Next</button><span id="shown" class="note"></span></p>`;
}

const VIEWER = /* @__PURE__ */ html`<dialog id="viewer" aria-labelledby="viewer-title">
<form method="dialog" class="heading"><h2 id="viewer-title"></h2><button>Close</button></form>
<div class="controls">
<button id="back" aria-label="Step back">←</button><button id="forward" aria-label="Step forward" autofocus>→</button>
<input id="step" type="range" min="0" aria-label="Step">
</div>
<p class="controls"><span id="position" class="note"></span><label>As seen by <select id="eyes"></select></label></p>
<pre id="drawing"></pre>
<div id="news" aria-live="polite"></div>
</dialog>`;

/** Isolated, so that a name written from right to left cannot reorder what is around it. */
function bot(name: string): Html {
  return html`<bdi>${name}</bdi>`;
}

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
}
