import { createRng } from "@games/core";
import { ChessBoard } from "@games/moonchess";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startEngine } from "./engine.fixture";

const MOVE = "[a-e][1-5][a-e][1-5]";
const INFO = `info depth \\d+ score (cp|mate) -?\\d+ nodes \\d+ nps \\d+ time \\d+( pv( ${MOVE})+)?`;
const BEST = `bestmove (0000|${MOVE}( ponder ${MOVE})?)`;
const WIN_IN_ONE = "position fen 4s/S4/2ks1/M4/2K1S w - - 0 1";
const field = (line, name) => Number(line.match(` ${name} (-?\\d+)`)[1]);
const bestMoves = (lines) => lines.filter((line) => line.startsWith("bestmove"));

describe("one engine, asked one thing after another", () => {
  const { ask, finish } = startEngine();
  const count = async (depth) => (await ask(`go perft ${depth}`, "Nodes searched")).at(-1);
  const said = async (lines) =>
    (await ask(`${lines}\nisready`, "readyok")).slice(0, -1).filter(Boolean);
  beforeEach(() => said("debug off\nsetoption name UCI_Variant value moonchess"));
  afterAll(() => finish());

  test("uci gives the name, the author and the options, then uciok", async () => {
    const lines = await ask("uci", "uciok");
    expect(lines[0]).toMatch(/^id name Moonchess \d/);
    expect(lines[1]).toMatch(/^id author /);
    expect(lines).toContain("option name Hash type spin default 16 min 1 max 1024");
    expect(lines).toContain(
      "option name UCI_Variant type combo default moonchess var moonchess var crescent var nova",
    );
  });

  test("go depth reports each depth, and a legal main line that starts with the move", async () => {
    const lines = await ask("position startpos moves a2b3\ngo depth 5", "bestmove");
    const infos = lines.slice(0, -1);
    for (const line of infos) expect(line).toMatch(new RegExp(`^${INFO}$`));
    expect(infos.map((line) => field(line, "depth"))).toEqual([1, 2, 3, 4, 5]);
    const line = infos[4].split(" pv ")[1].split(" ");
    expect(lines.at(-1)).toBe(`bestmove ${line[0]} ponder ${line[1]}`);
    const board = new ChessBoard();
    for (const move of ["a2b3", ...line]) board.step([move]);
  });

  test("go nodes stops at that many, and ucinewgame makes it repeatable", async () => {
    const run = async () =>
      (await ask("ucinewgame\ngo nodes 5000", "bestmove")).map((line) =>
        line.replace(/ nps \d+ time \d+/, ""),
      );
    const first = await run();
    expect(field(first.at(-2), "nodes")).toBe(5000);
    expect(await run()).toEqual(first);
  });

  test.each([
    "movetime 20",
    "movetime 0",
    "wtime 300 btime 99999999 winc 0 binc 99999999",
    "wtime -20 btime 1000 movestogo 1",
    "depth 245 nodes 100",
  ])("go %s ends by itself", async (limits) => {
    expect((await ask(`go ${limits}`, "bestmove")).at(-1)).toMatch(new RegExp(`^bestmove ${MOVE}`));
  });

  test("a win is counted in moves, and a loss is negative", async () => {
    const position = "position fen 3s1/m2ks/S2M1/5/2KMS w";
    expect((await ask(`${position}\ngo mate 2`, "bestmove")).at(-2)).toMatch(/mate 2 .*pv e1e4/);
    const reply = await ask(`${position} moves e1e4\ngo depth 4`, "bestmove");
    expect(reply.at(-2)).toContain("score mate -1 ");
  });

  test("a finished game gets the null move", async () => {
    const lines = await ask(`${WIN_IN_ONE} moves a4c4\ngo depth 3`, "bestmove");
    expect(lines).toEqual([expect.stringContaining("depth 0 score mate 0 "), "bestmove 0000"]);
  });

  test("the moves before the position count toward a repetition", async () => {
    const position = "position fen k4/5/5/5/1SS1K b moves a5a4 e1e2 a4a5 e2e1 a5a4 e1e2 a4a5";
    const lines = await ask(`${position}\ngo depth 4 searchmoves e2e1`, "bestmove");
    expect(lines.slice(-2)).toEqual([expect.stringContaining("score cp 0 "), "bestmove e2e1"]);
  });

  test("isready is answered in the middle of a search, and stop ends it", async () => {
    await ask("go infinite", "info depth 6");
    expect(bestMoves(await said(""))).toEqual([]);
    expect(bestMoves(await said("stop"))).toHaveLength(1);
    expect(await said("stop")).toEqual([]);
  });

  test.each([
    ["infinite", "stop"],
    ["ponder movetime 1", "stop"],
    ["ponder movetime 1", "ponderhit"],
  ])("go %s holds even a mate back until %s", async (limits, release) => {
    await ask(`${WIN_IN_ONE}\ngo ${limits}`, "info depth 1 score mate 1");
    expect(await said("")).toEqual([]);
    expect(await ask(release, "bestmove")).toEqual(["bestmove a4c4"]);
  });

  test("pondering spends no time until ponderhit", async () => {
    const lines = await ask("go ponder movetime 1", "info depth 10");
    expect(bestMoves(lines)).toEqual([]);
    expect(bestMoves(await ask("ponderhit", "bestmove"))).toHaveLength(1);
  });

  test("go perft counts after each move, ignoring the draw rules, and can be stopped", async () => {
    const lines = await ask("go perft 1", "Nodes searched");
    expect(lines.slice(0, 2)).toEqual(["a1b1: 1", "a2b1: 1"]);
    expect(await count(7)).toBe("Nodes searched: 93452340");
    await said("position fen s1k1s/m3m/5/M3M/S1K1S w - - 50 30");
    expect(await count(3)).toBe("Nodes searched: 2092");
    await said("position fen k4/5/5/5/4K w");
    expect(await count(2)).toBe("Nodes searched: 9");
    const stopped = await said("position startpos\ngo perft 12\nstop");
    expect(stopped).toEqual(["info string The count was stopped."]);
  });

  test("options are read in any case, and a variant brings its own start", async () => {
    const lines = "setoption name uci_variant value NOVA\nsetoption name HASH value 1";
    expect(await said(`${lines}\nsetoption name Clear Hash\ndebug on\nposition startpos`)).toEqual([
      "info string position fen smkms/5/5/5/SMKMS w - - 0 1",
    ]);
  });

  test("Ambition is added for each of the eight Suns and Moons", async () => {
    const scoreWith = async (ambition) => {
      const go = `setoption name Ambition value ${ambition}\ngo depth 1 searchmoves c1b2`;
      return field((await ask(go, "bestmove"))[0], "cp");
    };
    expect((await scoreWith(10)) - (await scoreWith(0))).toBeCloseTo(80, -1);
  });

  test("with Endgames, one ply sees a distant win", async () => {
    const go = "position fen 5/5/2k2/5/SK3 w\ngo depth 1";
    expect((await ask(go, "bestmove")).at(-2)).toContain("score cp");
    const lines = await ask(`setoption name Endgames value true\n${go}`, "bestmove");
    expect(lines.at(-2)).toContain("score mate");
    await said("setoption name Endgames value false");
  });

  test("any white space parts words, and unknown words are skipped", async () => {
    expect(await said("joho \t debug  on \r\n\n\tposition  startpos\tmoves A2B3 ")).toEqual([
      'info string Ignored "joho".',
      "info string position fen s1k1s/m3m/1M3/4M/S1K1S b - - 1 1",
    ]);
    expect((await ask("go joho depth 1", "bestmove"))[0]).toBe('info string Ignored "joho".');
  });

  test.each([
    ["castle", 'Unknown command "castle"'],
    ["constructor", "Unknown command"],
    ["\u001b[2J", "\\u001b[2J"],
    ["position", 'takes "startpos" or "fen"'],
    ["position startpos a2b3", 'takes "startpos" or "fen"'],
    ["position fen 5/5/5/5/5 w", "exactly one Star"],
    ["position startpos moves a2b3 a2b3", 'Move 2: "a2b3" is not legal'],
    ["position startpos moves e7e5", "Move 1: A move must be two squares"],
    ["position fen k4/5/5/5/4K w moves e1e2", "The game is over"],
    ["setoption Hash 5", 'must go on with "name"'],
    ["setoption name Threads value 2", 'does not know "Threads"'],
    ["setoption name Hash value 1025", "Hash must be a whole number from 1 to 1024"],
    ["setoption name UCI_Variant value chess", '"moonchess" or "crescent" or "nova"'],
    ["setoption name Ponder", "but is missing"],
    ["go depth", "depth must be a whole number"],
    ["go nodes 1.5", "nodes must be a whole number"],
    ["go depht 5", 'does not know "depht 5"'],
    ["go perft 13", "from 1 to 12"],
    ["go searchmoves a1a5", "is not legal"],
    ["go searchmoves depth 1", "a list of moves"],
    ["debug maybe", '"on" or "off"'],
  ])("%j gets one info string and changes nothing", async (line, reason) => {
    const lines = await said(`position fen k4/5/5/5/1S2K w\n${line}`);
    expect(lines).toEqual([expect.stringMatching(/^info string /)]);
    expect(lines[0]).toContain(reason);
    // The Sun has four moves up and three along the rank, and the Star has three.
    expect(await count(1)).toBe("Nodes searched: 10");
  });
});

test("at the end of a script, searches with a limit finish in order and the rest stop", async () => {
  const script = `go depth 7\n${WIN_IN_ONE}\ngo depth 2\nucinewgame\ngo infinite\ngo`;
  const { lines, status } = await startEngine().finish(script);
  expect(status).toBe(0);
  expect(lines.some((line) => line.startsWith("info depth 7"))).toBe(true);
  expect(bestMoves(lines)).toHaveLength(4);
  expect(bestMoves(lines)[1]).toBe("bestmove a4c4");
});

test("quit ends a search and the program, with the input still open", async () => {
  const engine = startEngine();
  const lines = await engine.ask("go perft 2\ngo depth 60\nquit\nuci", "bestmove");
  expect(lines).toContain("Nodes searched: 142");
  expect(await engine.exit()).toEqual({ lines: [], status: 0, stderr: "" });
});

test("jumbled lines get only answers of the protocol, and leave a working engine", async () => {
  const rng = createRng("uci");
  const pick = (items) => items[rng.int(items.length)];
  const sound = [
    "position startpos moves a2b3 a4b5 c1b2",
    WIN_IN_ONE,
    "go depth 2 nodes 300 searchmoves a2b3",
    "go wtime 90 btime 90 winc 1 binc 1 movestogo 3",
    "go ponder mate 1",
    "go perft 2",
    "setoption name Hash value 2",
    "setoption name UCI_Variant value crescent",
    "ucinewgame isready",
    "debug on",
  ].map((line) => line.split(" "));
  const junk = ["-1", "0", "1e9", "9".repeat(400), "NaN", "__proto__", "\0", "\u202e", "é", '"'];
  const lines = Array.from({ length: 1000 }, () => {
    const words = [...pick(sound)];
    for (let edits = rng.int(3); edits > 0; edits--) {
      words.splice(rng.int(words.length + 1), rng.int(2), pick(pick([junk, pick(sound), [""]])));
    }
    return `${words.join(" ")}\nstop\n`;
  });
  const end = "setoption name UCI_Variant value moonchess\ngo perft 4\n";
  const bytes = Buffer.from(Array.from({ length: 2000 }, () => rng.int(256)));
  const input = Buffer.concat([Buffer.from(lines.join("")), bytes, Buffer.from(`\n${end}`)]);
  const { lines: answers, status, stderr } = await startEngine().finish(input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const others = `info string \\P{Cc}{1,600}|readyok|${MOVE}: \\d+|Nodes searched: \\d+|`;
  const grammar = new RegExp(`^(${INFO}|${BEST}|${others})$`, "u");
  expect(answers.filter((line) => !grammar.test(line))).toEqual([]);
  expect(bestMoves(answers).length).toBeGreaterThan(100);
  expect(answers.at(-2)).toBe("Nodes searched: 28950");
});
