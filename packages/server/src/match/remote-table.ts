import { Interrupted } from "@games/system";
import { GameFailure } from "../errors";
import type { Game } from "../rules/game";
import type { JudgeJob, Past, Runner, Verdict } from "../rules/jobs";
import { Stalled } from "../rules/thread";
import { type Roster, tableStartOf } from "./roster";

/** A match is moved out of the shared thread after so many slow jobs. One could be the machine's doing. */
const MOST_SLOW_JOBS = 3;
const MOST_INTERRUPTIONS = 20;

/** A match's table, which is in another thread. Whenever it is lost, it is rebuilt from the log. */
export class RemoteTable {
  readonly #match: string;
  readonly #game: Game;
  #runner: Runner | undefined;
  #slowJobs: number;

  constructor(match: string, game: Game, isSlow: boolean) {
    this.#match = match;
    this.#game = game;
    this.#slowJobs = isSlow ? MOST_SLOW_JOBS : 0;
  }

  /** @param readPast - Reads the whole past, that of the job included. */
  async judge(roster: Roster, job: JudgeJob, readPast: () => Promise<Past>): Promise<Verdict> {
    let stall: string | undefined;
    for (let attempt = 0; attempt < MOST_INTERRUPTIONS; attempt++) {
      const isSlow = this.#slowJobs >= MOST_SLOW_JOBS;
      let whole = job;
      try {
        if (!this.#runner || this.#runner.isStopped) {
          whole = { ...job, start: tableStartOf(roster), past: await readPast(), stall };
          this.#runner = this.#game.runner(isSlow);
        }
        const verdict = await this.#runner.run("judge", whole);
        if (verdict.wasSlow && ++this.#slowJobs === MOST_SLOW_JOBS) this.drop();
        return verdict;
      } catch (error) {
        this.#runner = undefined;
        const wasReplay = whole.past?.entries.length && job.proposed.length === 0 && !stall;
        if (error instanceof Stalled && !isSlow) this.#slowJobs = MOST_SLOW_JOBS;
        else if (error instanceof Stalled && wasReplay) stall = error.message;
        else if (!(error instanceof Interrupted)) throw error;
      }
    }
    throw new GameFailure("Its thread was stopped again and again.");
  }

  /** Forgets the table: it is not needed, or has taken an entry that the store did not. */
  drop(): void {
    this.#runner?.run("forget", this.#match).catch(() => {});
    this.#runner = undefined;
  }
}
