import { existsSync } from "node:fs";
import { FileProblem, parseJsonFile } from "@games/common/json-file";
import { type GameTypes, isGameError } from "@games/core";
import { type SavedPolicy, type SolveProgress, type SolveSettings, solve } from "@games/solver";
import { assertWritable, isPolicyFile, replaceFile } from "@games/system";
import { signals } from "signal-exit";
import type { Catalog } from "../catalog";
import { blameFlag, Failure, UsageError } from "../errors";
import { findEntry } from "../files/game-module";
import { readJsonFile } from "../files/json-files";
import { print, printJson } from "../terminal/output";
import { describeProgress, drawSolution } from "./report";

interface SolveFlags extends SolveSettings<GameTypes> {
  rows: number;
  save?: string;
  json?: boolean;
}

/** The solver's settings that have a flag. A game's own options come in `--options`. */
const FLAGGED = ["exploitability", "iterations", "maxPositions"];
const PROGRESS_MS = { terminal: 100, file: 5000 };

export async function runSolve(catalog: Catalog, given: string, flags: SolveFlags): Promise<void> {
  const { options, exclude, exploitability = 0.001, iterations, maxPositions, save } = flags;
  if (flags.rows < 0) throw new UsageError("--rows must be 0 or more.");
  if (save !== undefined) assertFreeForPolicy(save);
  const { game } = await findEntry(given, catalog);
  // A handler could not run before the solver is done. Without one, Ctrl-C ends it at once.
  for (const signal of signals) process.removeAllListeners(signal);

  const settings = { options, exclude, exploitability, iterations, maxPositions };
  const solution = withProgress((onProgress) => solve(game.rules, { ...settings, onProgress }));
  const policy = solution.save();
  if (flags.json) printJson(policy);
  else {
    print(drawSolution(game, solution, policy, { target: exploitability, rows: flags.rows }));
  }
  if (save !== undefined) savePolicy(save, policy);
}

/** Shows progress on standard error: in one line at a terminal, and else a line every five seconds. */
function withProgress<Result>(work: (report: (progress: SolveProgress) => void) => Result): Result {
  const { stderr } = process;
  const show = (line: string): unknown =>
    stderr.write(stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
  let shownAt = Date.now();
  if (stderr.isTTY) show("Walking the tree...");
  try {
    return work((progress) => {
      if (Date.now() - shownAt < (stderr.isTTY ? PROGRESS_MS.terminal : PROGRESS_MS.file)) return;
      shownAt = Date.now();
      show(describeProgress(progress));
    });
  } catch (error) {
    if (!isGameError(error) || error.code === "illegal-action") throw error;
    throw FLAGGED.includes(error.path ?? "") ? blameFlag(error) : new UsageError(error.message);
  } finally {
    if (stderr.isTTY) show("");
  }
}

/** Fails before the work, not after it. Only an older policy is ever replaced. */
function assertFreeForPolicy(path: string): void {
  if (!isPolicyFile(path)) throw new UsageError("--save must name a file that ends in .json.");
  assertWritable(path);
  if (existsSync(path) && readJsonFile(path, (json) => Object(json).kind) !== "policy") {
    throw new Failure(`${path} is not a policy, so it is left as it is. Save to another file.`);
  }
}

function savePolicy(path: string, policy: SavedPolicy<GameTypes>): void {
  const bytes = Buffer.from(`${JSON.stringify(policy)}\n`);
  try {
    parseJsonFile(bytes);
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    throw new Failure(
      `Not saved, since it could not take a seat: the policy ${error.message} --json prints it for loadPolicy.`,
    );
  }
  replaceFile(path, () => bytes);
}
