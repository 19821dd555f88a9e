import * as fs from "node:fs";
import { join } from "node:path";
import { Draft, lockFolder, OWNER_ONLY, withFileErrors } from "@games/system";
import { ContestError } from "../errors";
import { readHead } from "../sandbox/paths";
import { toFileName } from "../schedule/entrants";
import type { Fixture } from "../schedule/schedule";
import type { Plan } from "../settings";
import type { PlayedGame } from "../workers/job";
import { damaged, readJournal, readStandIns } from "./journal";
import { FORMAT, findChange, type Terms } from "./terms";

/** All that a contest writes in the folder, and how the start of such a file shows that it is ours. */
const OUR_FILES: Readonly<Record<string, RegExp | null>> = {
  "contest.json": /^\{\s*"format": *\d+,\s*"game":/,
  "index.html": /: contest results<\/title>/,
  "games.csv": /^game,seed,winner,/,
  "games.jsonl": null,
  lock: null,
  output: null,
  replays: null,
};

export function makeFolder(path: string): void {
  withFileErrors(`make the folder ${path}`, () => fs.mkdirSync(path, { recursive: true }));
}

/**
 * A report's folder, and what a contest keeps there in order to go on: its terms in `contest.json`,
 * and a line for each game in `games.jsonl`, in the order of play.
 */
export class ContestFolder {
  readonly path: string;
  /** The terms of the contest that is being resumed. */
  readonly earlier: Terms | undefined;
  readonly #names: readonly string[];
  #journal: number | undefined;
  #unlock: (() => void) | undefined;
  #standIns: Map<unknown, number> | undefined;

  constructor(path: string, { names, resume: resumes }: Plan) {
    this.path = path;
    this.#names = names;
    const hasGames = withFileErrors(`read ${path}`, () => !!this.#stat("games.jsonl")?.size);
    if (hasGames && !resumes) {
      throw new ContestError(`${path} holds a contest already. Resume it, or name another folder.`);
    }
    if (resumes) this.earlier = this.#readTerms();
    const hasBegun = resumes || this.#isOurs("contest.json");
    for (const name of Object.keys(OUR_FILES)) {
      if (!this.#stat(name) || (resumes && name === "contest.json")) continue;
      if (hasBegun && this.#isOurs(name)) continue;
      const advice = resumes ? "Move it away" : "Name another folder";
      throw new ContestError(`The report would replace ${this.at(name)}. ${advice}.`);
    }
  }

  /** Takes the folder for this run. To resume, the terms must be as they were. */
  begin(terms: Terms): void {
    const change = this.earlier && findChange(this.earlier, terms);
    if (change) throw new ContestError(`Cannot resume ${this.path}: ${change}.`);
    makeFolder(this.path);
    // Two runs would both append to the journal.
    this.#unlock = withFileErrors(`write in ${this.path}`, () =>
      lockFolder(this.path, this.at("lock")),
    );
    if (!this.earlier) {
      for (const name of this.#names) fs.rmSync(this.at(this.outputFile(name)), { force: true });
      new Draft(this.at("contest.json"), OWNER_ONLY).finish(`${JSON.stringify(terms, null, 2)}\n`);
    }
    withFileErrors(`write in ${this.path}`, () => {
      this.#journal = fs.openSync(this.at("games.jsonl"), "a", OWNER_ONLY);
      // Format 1 left them open to all.
      if (this.earlier?.format !== 1) return;
      for (const name of ["contest.json", "games.jsonl"]) fs.chmodSync(this.at(name), OWNER_ONLY);
    });
  }

  at(name: string): string {
    return join(this.path, name);
  }

  /** The games so far, which must be the `expected` ones, if those are given. */
  async *games(expected?: Iterator<Fixture>): AsyncGenerator<PlayedGame> {
    const path = this.at("games.jsonl");
    if (this.earlier?.format === 1) this.#standIns ??= await readStandIns(path, this.#names);
    for await (const { game, line } of readJournal(path, this.#names)) {
      if (expected && game.seed !== expected.next().value?.seed) throw damaged(path, line);
      const scores = game.scores.map((score) =>
        typeof score === "number" ? score : (this.#standIns?.get(score) ?? null),
      );
      yield { ...game, scores };
    }
  }

  keepGame(game: PlayedGame): void {
    withFileErrors(`write ${this.at("games.jsonl")}`, () =>
      fs.writeFileSync(this.#journal as number, `${JSON.stringify(game)}\n`),
    );
  }

  /** Where a bot's standard error is kept, from the folder. The number tells like names apart. */
  outputFile(name: string): string {
    return `output/${this.#names.indexOf(name) + 1}-${toFileName(name)}.txt`;
  }

  keepOutput(name: string, text: string): void {
    try {
      fs.mkdirSync(this.at("output"), { recursive: true });
      fs.appendFileSync(this.at(this.outputFile(name)), text);
    } catch {
      // If the disk is full, the next game's line will say so.
    }
  }

  close(): void {
    if (this.#journal !== undefined) fs.closeSync(this.#journal);
    this.#unlock?.();
  }

  #stat(name: string): fs.Stats | undefined {
    return fs.statSync(this.at(name), { throwIfNoEntry: false });
  }

  #isOurs(name: string): boolean {
    const start = OUR_FILES[name];
    if (!start || !this.#stat(name)?.isFile()) return !start;
    return start.test(withFileErrors(`read ${this.at(name)}`, () => readHead(this.at(name))));
  }

  #readTerms(): Terms {
    const path = this.at("contest.json");
    if (!this.#stat("contest.json")) {
      throw new ContestError(`${this.path} holds no contest to resume.`);
    }
    const text = new TextDecoder().decode(
      withFileErrors(`read ${path}`, () => fs.readFileSync(path)),
    );
    let terms: Partial<Terms>;
    try {
      terms = Object(JSON.parse(text));
    } catch {
      throw damaged(path);
    }
    if (Number(terms.format) > FORMAT) {
      const newer = `${path} has format ${terms.format}, newer than the ${FORMAT} that this release reads`;
      throw new ContestError(`${newer}. Upgrade to resume it.`);
    }
    const isWhole = terms.format === 1 || (terms.format === FORMAT && Array.isArray(terms.imports));
    if (!isWhole || typeof terms.seed !== "string") throw damaged(path);
    return terms as Terms;
  }
}
