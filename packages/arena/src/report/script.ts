/**
 * The page's script: the list of games, and the viewer. It is text, so that no bundler can tie it
 * to helpers that the page lacks. It sets only `textContent`, so names stay text.
 */
export const SCRIPT = `
const PAGE_SIZE = 25;
const games = [];
const replays = {};
const byId = (id) => document.getElementById(id);
let bots = [];
let first = 0;
let replay = null;

function addGames(chunk, rows) {
  for (const [number, seats, winners, reason, steps, forfeits, scores] of rows) {
    games.push({ chunk, number, seats, winners, reason, steps, forfeits, scores });
  }
}

function addReplays(byNumber) {
  Object.assign(replays, byNumber);
}

function element(tag, content, properties) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(content);
  return made;
}

function describe({ seats, winners, reason, forfeits, scores }) {
  const name = (seat) => bots[seats[seat]];
  const why = forfeits.length ? forfeits.map(name).join(", ") + " forfeited" : reason;
  const won = [...new Set(winners.map(name))];
  const result = won.length ? won.join(" and ") + (won.length > 1 ? " win" : " wins") : scores || forfeits.length ? "No winner" : "Draw";
  const tally = scores ? ". Scores " + scores.map((score) => (score === null ? "none" : +score.toFixed(3))).join(", ") : "";
  return result + ": " + why + tally;
}

function list(from) {
  const { bot, rival, forfeits } = byId("filter").elements;
  const has = (game, { value }) => value === "" || game.seats.includes(+value);
  const gaveUp = (game) => game.forfeits.some((seat) => bot.value === "" || game.seats[seat] === +bot.value);
  const chosen = games.filter((game) => has(game, bot) && has(game, rival) && (!forfeits.checked || gaveUp(game)));
  const page = chosen.slice(from, from + PAGE_SIZE);
  first = from;
  byId("games").tBodies[0].replaceChildren(...page.map((game) => {
    const link = element("a", "Game " + game.number, { href: "#game-" + game.number });
    const texts = [link, game.seats.map((index) => bots[index]).join(", "), describe(game)];
    const row = element("tr", "");
    row.append(...texts.map((text) => element("td", text, { className: "text" })), element("td", game.steps));
    return row;
  }));
  byId("shown").textContent = page.length ? from + 1 + " to " + (from + page.length) + " of " + chosen.length : "No games";
  byId("earlier").disabled = from === 0;
  byId("later").disabled = from + PAGE_SIZE >= chosen.length;
}

async function unpack({ number, chunk }) {
  if (!replays[number]) {
    await new Promise((onload, onerror) => {
      document.head.append(element("script", "", { src: "replays/" + chunk + ".js", onload, onerror }));
    });
  }
  const bytes = Uint8Array.from(atob(replays[number]), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function openGame() {
  const game = games.find(({ number }) => location.hash === "#game-" + number);
  if (!game) return byId("viewer").close();
  const missing = "This game is in the folder replays, which must stay beside this page.";
  replay = await unpack(game).catch(() => ({ names: [], frames: [{ lines: [], views: [""] }], ending: missing, forfeits: [] }));
  byId("viewer-title").textContent = "Game " + game.number + ": " + replay.names.join(" vs ");
  byId("eyes").replaceChildren(...["A spectator", ...replay.names].map((name) => element("option", name)));
  byId("step").max = replay.frames.length - 1;
  if (!byId("viewer").open) byId("viewer").showModal();
  show(0);
}

function show(wanted) {
  const last = replay.frames.length - 1;
  const step = Math.max(0, Math.min(wanted, last));
  const { lines, views } = replay.frames[step];
  byId("step").value = step;
  byId("position").textContent = "Step " + step + " of " + last;
  const drawing = views[byId("eyes").selectedIndex] ?? views[0] ?? "The game is too long to draw every step.";
  const columns = Math.max(20, ...drawing.split("\\n").map((line) => line.length));
  byId("drawing").textContent = drawing;
  byId("drawing").style.setProperty("--columns", columns);
  const news = lines.map((line, at) => element("p", line, { className: at === 0 ? "note" : "" }));
  if (step === last) {
    news.push(element("p", element("b", replay.ending)));
    for (const { seat, reason, output } of replay.forfeits) {
      news.push(element("p", replay.names[seat] + " " + reason, { className: "warning" }));
      if (output) news.push(element("pre", output));
    }
  }
  byId("news").replaceChildren(...news);
}

function start(names) {
  bots = names;
  games.sort((a, b) => a.number - b.number);
  const move = (steps) => show(+byId("step").value + steps);
  byId("filter").onchange = () => list(0);
  byId("earlier").onclick = () => list(first - PAGE_SIZE);
  byId("later").onclick = () => list(first + PAGE_SIZE);
  byId("back").onclick = () => move(-1);
  byId("forward").onclick = () => move(1);
  byId("step").oninput = byId("eyes").onchange = () => move(0);
  byId("viewer").onkeydown = (event) => {
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!steps || event.altKey || event.target === byId("eyes")) return;
    event.preventDefault();
    move(steps);
  };
  byId("viewer").onclose = () => {
    if (!byId("viewer").open) history.replaceState(null, "", location.href.split("#")[0]);
  };
  onhashchange = openGame;
  list(0);
  openGame();
}
`;
