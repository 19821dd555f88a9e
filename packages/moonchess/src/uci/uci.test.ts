import { createRng } from "@games/core";
import { describe, expect, test } from "vitest";
import { memoryStore, smallTables } from "../fixtures/memory-store.fixture";
import { ChessBoard, openTables, runUci, solveTables } from "../index";

const MOVE = "[a-e][1-5][a-e][1-5]";
const INFO = `info depth \\d+ score (cp|mate) -?\\d+ nodes \\d+ nps \\d+ time \\d+( pv( ${MOVE})+)?`;
const BEST = `bestmove (0000|${MOVE}( ponder ${MOVE})?)`;
const WIN_IN_ONE = "position fen 4s/S4/2ks1/M4/2K1S w - - 0 1";
const field = (line, name) => Number(line.match(` ${name} (-?\\d+)`)[1]);
const bestMoves = (lines) => lines.filter((line) => line.startsWith("bestmove"));

/**
 * The engine's answers to an interface that sends a line only when the engine waits for one.
 * A line written "ANSWER > LINE" is sent as soon as an answer starts so, even during a search.
 */
function talk(script: string, more = {}) {
  const input = script.split("\n");
  const output: string[] = [];
  const read = (wait) => {
    const [line, cue] = input[0]?.split(" > ").reverse() ?? [null];
    const isDue = cue === undefined ? wait : output.some((answer) => answer.startsWith(cue));
    if (isDue) input.shift();
    else if (wait) throw new Error(`The engine waits, but has not said "${cue}".`);
    return isDue ? line : undefined;
  };
  runUci({ read, write: (line) => output.push(line), ...more });
  return output.filter(Boolean);
}

/** The answers to lines that are all there from the start, as in a pipe. */
function pipe(script: string) {
  const input = script.split("\n");
  const output: string[] = [];
  runUci({ read: () => input.shift() ?? null, write: (line) => output.push(line) });
  return output;
}

test("uci gives the name, the author and the options, then uciok", () => {
  const lines = talk("uci", { version: "1.2.3" });
  expect([lines[0], lines.at(-1)]).toEqual(["id name Moonchess 1.2.3", "uciok"]);
  expect(lines[1]).toMatch(/^id author /);
  expect(lines).toContain("option name Hash type spin default 16 min 1 max 1024");
  expect(lines).toContain(
    "option name UCI_Variant type combo default moonchess var moonchess var crescent var nova",
  );
});

describe("go", () => {
  test("depth reports each depth, and a legal main line that starts with the move", () => {
    const lines = talk("position startpos moves a2b3\ngo depth 5");
    const infos = lines.slice(0, -1);
    for (const line of infos) expect(line).toMatch(new RegExp(`^${INFO}$`));
    expect(infos.map((line) => field(line, "depth"))).toEqual([1, 2, 3, 4, 5]);
    const line = infos[4].split(" pv ")[1].split(" ");
    expect(lines.at(-1)).toBe(`bestmove ${line[0]} ponder ${line[1]}`);
    const board = new ChessBoard();
    for (const move of ["a2b3", ...line]) board.step([move]);
  });

  test("nodes stops at that many, and ucinewgame makes it repeatable", () => {
    const lines = talk("go nodes 5000\nucinewgame\ngo nodes 5000").map((line) =>
      line.replace(/ nps \d+ time \d+/, ""),
    );
    expect(field(lines.at(-2), "nodes")).toBe(5000);
    expect(lines.slice(lines.length / 2)).toEqual(lines.slice(0, lines.length / 2));
  });

  test.each([
    "movetime 20",
    "movetime 0",
    "movetime -1",
    "depth 0",
    "nodes 0",
    "nodes 1.5",
    "mate 0",
    "wtime 300 btime 99999999 winc 0 binc 99999999",
    "wtime -20 btime 1000 movestogo 1",
    "wtime 1000.0",
    "btime 1000",
    "depth 245 nodes 100",
    "searchmoves 0000 depth 2",
    "searchmoves depth 1",
  ])("%s ends by itself with a move", (limits) => {
    expect(talk(`go ${limits}\nbestmove > isready`).slice(-2)).toEqual([
      expect.stringMatching(new RegExp(`^bestmove ${MOVE}`)),
      "readyok",
    ]);
  });

  // With the million nodes that these get, the search stops early only at a win.
  test.each(["winc 5", "depht 5", "searchmoves a1a5"])("%s does not wait for stop", (limits) => {
    const lines = talk(`${WIN_IN_ONE}\ngo ${limits}\nbestmove > isready`);
    expect(lines.slice(-2)).toEqual(["bestmove a4c4", "readyok"]);
  });

  test("searchmoves keeps the legal moves among illegal ones", () => {
    const lines = talk("go searchmoves a1a5 e1d1 0000 depth 2");
    expect(lines[0]).toBe('info string Ignored "a1a5 0000".');
    expect(lines.at(-1)).toMatch(/^bestmove e1d1/);
  });

  test("a limit of 0 beside a real one sets none", () => {
    expect(field(talk("go nodes 0 movetime -1 depth 4").at(-2), "depth")).toBe(4);
  });

  test("a win is counted in moves, and a loss is negative", () => {
    const position = "position fen 3s1/m2ks/S2M1/5/2KMS w";
    expect(talk(`${position}\ngo mate 2`).at(-2)).toMatch(/mate 2 .*pv e1e4/);
    expect(talk(`${position} moves e1e4\ngo depth 4`).at(-2)).toContain("score mate -1 ");
  });

  test("with no legal move gives the null move", () => {
    const lines = talk(`${WIN_IN_ONE} moves a4c4\ngo depth 3`);
    expect(lines).toEqual([expect.stringContaining("depth 0 score mate 0 "), "bestmove 0000"]);
  });

  test("perft counts after each move, ignoring the draw rules, and can be stopped", {
    tags: "slow",
  }, () => {
    expect(talk("go perft 1").slice(0, 2)).toEqual(["a1b1: 1", "a2b1: 1"]);
    expect(talk("go perft 7").at(-1)).toBe("Nodes searched: 93452340");
    expect(talk("position fen s1k1s/m3m/5/M3M/S1K1S w - - 50 30\ngo perft 3").at(-1)).toBe(
      "Nodes searched: 2092",
    );
    expect(talk("position fen k4/5/5/5/4K w\ngo perft 2").at(-1)).toBe("Nodes searched: 9");
    expect(pipe("go perft 12\nstop")).toEqual(["info string The count was stopped."]);
  });
});

describe("the interface decides draws", () => {
  const shuffle = "a5a4 e1e2 a4a5 e2e1";

  test("the moves before the position count toward a repetition", () => {
    const position = `position fen k4/5/5/5/1SS1K b moves ${shuffle} a5a4 e1e2 a4a5`;
    const lines = talk(`${position}\ngo depth 4 searchmoves e2e1`);
    expect(lines.slice(-2)).toEqual([expect.stringContaining("score cp 0 "), "bestmove e2e1"]);
  });

  test.each([
    [`k4/5/5/5/1SS1K b moves ${shuffle} ${shuffle}`, /^bestmove a5a4/],
    [`k4/5/5/5/1SS1K b moves ${`${shuffle} `.repeat(20)} a5a4`, /^bestmove [bce]1/],
    ["k4/5/1K3/5/4S w - - 50 40", /^bestmove e1e5/],
    ["k4/5/5/5/1S2K w - - 50 40 moves e1e2", /^bestmove a5a4/],
    ["k4/5/5/5/4K w", /^bestmove e1/],
    ["k4/5/5/5/4K w moves e1e2", /^bestmove a5/],
  ])("play goes on in %s", (position, answer) => {
    expect(
      talk(`position fen ${position}\ngo depth 3`).filter((line) => !line.startsWith("info depth")),
    ).toEqual([expect.stringMatching(answer)]);
  });
});

describe("during a search", () => {
  test("isready is answered at once, but after stop it waits for the move", () => {
    const script = "go infinite\ninfo depth 6 > isready\nreadyok > stop\nreadyok > isready\nstop";
    const answers = talk(script).filter((line) => !line.startsWith("info"));
    expect(answers).toEqual(["readyok", expect.stringMatching(/^bestmove/), "readyok"]);
  });

  test("stop is heard on a crowded board", () => {
    const lines = pipe("position fen kssSs/ssSsS/sSsSS/SsSsS/sSsSK w\ngo infinite\nstop");
    expect(field(lines.at(-2), "nodes")).toBeLessThanOrEqual(512);
    expect(lines.at(-1)).toMatch(new RegExp(`^bestmove ${MOVE}`));
  });

  test.each([
    ["infinite", "stop"],
    ["ponder movetime 1", "stop"],
    ["ponder movetime 1", "ponderhit"],
  ])("go %s holds even a mate back until %s", (limits, release) => {
    const lines = talk(`${WIN_IN_ONE}\ngo ${limits}\nisready\n${release}\nbestmove > isready`);
    expect(lines.slice(1)).toEqual(["readyok", "bestmove a4c4", "readyok"]);
  });

  test("pondering spends no time until ponderhit", () => {
    const lines = talk("go ponder movetime 1\ninfo depth 10 > ponderhit\nbestmove > quit");
    expect(bestMoves(lines)).toHaveLength(1);
  });

  test("at the end of a script, searches with a limit finish in order and the rest stop", () => {
    const lines = pipe(`go depth 7\n${WIN_IN_ONE}\ngo depth 2\nucinewgame\ngo infinite\ngo`);
    expect(lines.some((line) => line.startsWith("info depth 7"))).toBe(true);
    expect(bestMoves(lines)).toHaveLength(4);
    expect(bestMoves(lines)[1]).toBe("bestmove a4c4");
  });

  test("quit ends it, and nothing after quit is read", () => {
    const lines = pipe("go perft 2\ngo depth 60\nquit\nuci");
    expect(lines).toContain("Nodes searched: 142");
    expect(lines.at(-1)).toMatch(/^bestmove/);
  });
});

describe("options", () => {
  test("are read in any case, and a variant brings its start and says it as XBoard needs", () => {
    const options =
      "setoption name uci_variant value NOVA\nsetoption name HASH value 1\nsetoption name Clear Hash";
    expect(talk(`${options}\ndebug on\nposition startpos`)).toEqual([
      "info string variant nova files 5 ranks 5 pocket 0 template fairy startpos smkms/5/5/5/SMKMS w - - 0 1",
      "info string position fen smkms/5/5/5/SMKMS w - - 0 1",
    ]);
  });

  test("Ambition is added for each of the eight Suns and Moons", () => {
    const scoreWith = (ambition) =>
      field(
        talk(`setoption name Ambition value ${ambition}\ngo depth 1 searchmoves c1b2`)[0],
        "cp",
      );
    expect(scoreWith(10) - scoreWith(0)).toBeCloseTo(80, -1);
  });

  test("with Endgames, one ply sees a distant win", { tags: "slow" }, () => {
    const go = "position fen 5/5/2k2/5/SK3 w\ngo depth 1";
    expect(talk(go).at(-2)).toContain("score cp");
    expect(talk(`setoption name Endgames value true\n${go}`).at(-2)).toContain("score mate");
  });

  test("Tables opens a folder by its exact name, and serves only its own variant", {
    tags: "slow",
  }, () => {
    const openTables = (folder) => {
      if (folder !== "My  Tables") throw new Error("No such folder.");
      return smallTables(3);
    };
    const script = (folder) =>
      `setoption name Tables value ${folder}\nposition fen 1KS2/3k1/5/5/5 w\ngo depth 1`;
    expect(talk(script("My  Tables"), { openTables })[0]).toContain("score cp 7487 ");
    expect(talk(script("x"), { openTables })[0]).toBe(
      "info string Tables cannot be opened: No such folder.",
    );
    const nova = talk(`setoption name UCI_Variant value nova\n${script("My  Tables")}`, {
      openTables,
    });
    expect(nova[1]).toContain("not for nova");
    expect(nova.at(-1)).toMatch(/^bestmove/);
  });

  test("a search that meets a damaged table says so, and goes on as if there were none", () => {
    const store = memoryStore();
    solveTables(store, { pieces: 3 });
    store.files.get("KS-K.table").fill(0, 1100);
    const script = "position fen 1KS2/3k1/5/5/5 w\ngo depth 3";
    const [complaint, ...rest] = talk(`setoption name Tables value x\n${script}`, {
      openTables: () => openTables(store),
    });
    expect(complaint).toMatch(/^info string KS-K.table is damaged.*go unused/);
    const untimed = (lines) => lines.map((line) => line.replace(/nps \d+ time \d+/, ""));
    expect(untimed(rest)).toEqual(untimed(talk(script)));
  });
});

describe("bad lines", () => {
  test("any white space parts words, and unknown words are skipped", () => {
    expect(talk("joho \t debug  on \r\n\n\tposition  startpos\tmoves A2B3 ")).toEqual([
      'info string Ignored "joho".',
      "info string position fen s1k1s/m3m/1M3/4M/S1K1S b - - 1 1",
    ]);
  });

  test.each([
    ["castle", 'Unknown command "castle"'],
    ["constructor", "Unknown command"],
    ["\u001b[2J", "\\u001b[2J"],
    ["setoption Hash 5", 'must go on with "name"'],
    ["setoption name Threads value 2", 'does not know "Threads"'],
    ["setoption name Hash value 1025", "Hash must be a whole number from 1 to 1024"],
    ["setoption name UCI_Variant value chess", '"moonchess" or "crescent" or "nova"'],
    ["setoption name Ponder", "but is missing"],
    ["go perft 13", "from 1 to 12"],
    ["debug maybe", '"on" or "off"'],
  ])("%j gets one info string and changes nothing", (line, reason) => {
    const lines = talk(`position fen k4/5/5/5/1S2K w\n${line}\ngo perft 1`);
    expect(lines.filter((answer) => answer.startsWith("info string "))).toEqual([
      expect.stringContaining(reason),
    ]);
    // The Sun has four moves up and three along the rank, and the Star has three.
    expect(lines.at(-1)).toBe("Nodes searched: 10");
  });

  test.each([
    ["position", 'takes "startpos" or "fen"'],
    ["position startpos a2b3", 'takes "startpos" or "fen"'],
    ["position fen 5/5/5/5/5 w", "exactly one Star"],
    ["position startpos moves a2b3 a2b3", 'Move 2: "a2b3" is not legal'],
    ["position startpos moves e7e5", "Move 1: A move must be two squares"],
  ])("after %j, the position before it is not searched", (line, reason) => {
    expect(talk(`${WIN_IN_ONE}\n${line}\ngo depth 1`)).toEqual([
      expect.stringContaining(reason),
      expect.stringContaining("no position"),
      "bestmove 0000",
    ]);
  });

  test("jumbled lines get only answers of the protocol, and every go gets its move", () => {
    const rng = createRng("uci");
    const pick = (items) => items[rng.int(items.length)];
    const sound = [
      "position startpos moves a2b3 a4b5 c1b2",
      WIN_IN_ONE,
      "go depth 2 nodes 300 searchmoves a2b3",
      "go wtime 90 btime 90 winc 1 binc 1 movestogo 3",
      "go ponder mate 1",
      "setoption name Hash value 2",
      "setoption name UCI_Variant value crescent",
      "ucinewgame isready",
      "debug on",
    ].map((line) => line.split(" "));
    const junk = ["-1", "0", "1e9", "9".repeat(400), "NaN", "__proto__", "\0", "é", '"'];
    const lines = Array.from({ length: 600 }, () => {
      const words = [...pick(sound)];
      for (let edits = rng.int(3); edits > 0; edits--) {
        words.splice(rng.int(words.length + 1), rng.int(2), pick(pick([junk, pick(sound), [""]])));
      }
      return words;
    });
    const answers = pipe(lines.map((words) => `${words.join(" ")}\nstop`).join("\n"));
    const grammar = new RegExp(`^(${INFO}|${BEST}|info string \\P{Cc}{1,600}|readyok)$`, "u");
    expect(answers.filter((line) => !grammar.test(line))).toEqual([]);
    const commandOf = (words) =>
      words.find((word) => /^(go|position|setoption|ucinewgame|isready|debug)$/.test(word));
    expect(bestMoves(answers)).toHaveLength(
      lines.filter((words) => commandOf(words) === "go").length,
    );
  });
});
