import * as fs from "node:fs";
import { join } from "node:path";
import { ContestError, withFileErrors } from "../errors";
import { toFileName } from "../schedule/entrants";
import type { Plan } from "../settings";
import type { GameFacts, PlayedGame } from "../workers/job";
import { AtomicFile } from "./atomic-file";
import { takeLock } from "./lock";
import { FORMAT, findChange, type Terms, termsOf } from "./terms";

const NEWLINE = 10;

/**
 * A report's folder, and what a contest keeps there in order to go on: its terms in `contest.json`,
 * and a line for each game in `games.jsonl`, in the order of play.
 */
export class ContestFolder {
  readonly path: string;
  readonly #earlier: Terms | undefined;
  #names: readonly string[] = [];
  #journal: number | undefined;

  constructor(path: string, resumes: boolean) {
    this.path = path;
    const hasGames = withFileErrors(`read ${path}`, () => !!this.#stat("games.jsonl")?.size);
    if (hasGames && !resumes) {
      throw new ContestError(`${path} holds a contest already. Resume it, or name another folder.`);
    }
    if (resumes) this.#earlier = this.#readTerms();
  }

  /** The seed of the contest that is being resumed. */
  get seed(): string | undefined {
    return this.#earlier?.seed;
  }

  /** Takes the folder for this run. To resume, the terms must be as they were. */
  begin(plan: Plan, facts: GameFacts, seed: string): void {
    const terms = termsOf(plan, facts, seed);
    const change = this.#earlier && findChange(this.#earlier, terms);
    if (change) throw new ContestError(`Cannot resume ${this.path}: ${change}.`);
    withFileErrors(`make the folder ${this.path}`, () =>
      fs.mkdirSync(this.path, { recursive: true }),
    );
    takeLock(this.path, this.at("lock"));
    this.#names = plan.entrants.map(({ name }) => name);
    this.#journal = withFileErrors(`write in ${this.path}`, () =>
      fs.openSync(this.at("games.jsonl"), "a"),
    );
    if (this.#earlier) return;
    for (const name of this.#names) fs.rmSync(this.at(this.outputFile(name)), { force: true });
    new AtomicFile(this.at("contest.json")).write(`${JSON.stringify(terms, null, 2)}\n`).finish();
  }

  at(name: string): string {
    return join(this.path, name);
  }

  /** The games so far. A last line that a kill or a full disk cut short is dropped. */
  async *games(): AsyncGenerator<PlayedGame> {
    const path = this.at("games.jsonl");
    let rest: Buffer = Buffer.alloc(0);
    let whole = 0;
    for await (const chunk of fs.createReadStream(path)) {
      rest = Buffer.concat([rest, chunk]);
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        yield this.#parse(rest.toString("utf8", 0, end));
        rest = rest.subarray(end + 1);
        whole += end + 1;
      }
    }
    if (rest.length > 0) fs.truncateSync(path, whole);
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

  damaged(file = "games.jsonl"): ContestError {
    return new ContestError(`${this.at(file)} is damaged, so the contest cannot go on.`);
  }

  close(): void {
    if (this.#journal === undefined) return;
    fs.closeSync(this.#journal);
    this.#journal = undefined;
    fs.rmSync(this.at("lock"), { force: true });
  }

  #stat(name: string): fs.Stats | undefined {
    return fs.statSync(this.at(name), { throwIfNoEntry: false });
  }

  #parse(line: string): PlayedGame {
    try {
      const game: PlayedGame = JSON.parse(line);
      const lists = [game.scores, game.effort, game.forfeits];
      const isWhole = game.outcome && lists.every(Array.isArray);
      if (isWhole && game.names.every((name) => this.#names.includes(name))) return game;
    } catch {
      // The same refusal serves.
    }
    throw this.damaged();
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
      throw this.damaged("contest.json");
    }
    if (Number(terms.format) > FORMAT) {
      const newer = `${path} has format ${terms.format}, newer than the ${FORMAT} that this release reads`;
      throw new ContestError(`${newer}. Upgrade to resume it.`);
    }
    if (terms.format !== FORMAT || typeof terms.seed !== "string") {
      throw this.damaged("contest.json");
    }
    return terms as Terms;
  }
}
