import type { MatchStatus, OnlineMatch } from "@games/client";
import type { GameTypes, Seat } from "@games/core";
import { Interrupted } from "@games/system";
import type { Context } from "../context";
import { GameFailure, LostRace, type Refusal, refused, StoreFailure } from "../errors";
import type { Log } from "../log";
import { type Game, MOST_INTERRUPTIONS } from "../rules/game";
import type { JudgeJob, Past, Question, TableState, Verdict } from "../rules/jobs";
import { type Runner, Stalled } from "../rules/thread";
import type { Append } from "../store/store";
import { isTableLine, type Line, type TableLine, toEntry, toPast, toTexts } from "./lines";
import { outcomeIn, statusOf, toListing } from "./listing";
import { type Roster, rosterAfter, tableStartOf } from "./roster";
import { COUNTDOWN, dueAt, isReady } from "./schedule";
import { audienceOf, type Watcher, Watchers } from "./watchers";

/** For each seat. A client has far fewer unanswered at once. */
const REMEMBERED_REQUESTS = 16;
/** A match is moved out of the shared thread after so many slow jobs. One could be the machine's doing. */
const MOST_SLOW_JOBS = 3;

/** Hears that this node has stored a line that calls a match off, or frees a seat in it. */
export type OnWithdrawal = (roster: Roster, line: Line) => void;

/**
 * One match as this node knows it: its log up to some line, and what follows from that. It holds
 * and shows only what is stored. Its room sees to it that one method runs at a time.
 */
export class Match {
  readonly id: string;
  readonly context: Context;
  readonly watchers = new Watchers();
  /** How many lines are known. Until there is one, nothing below is. */
  length = 0;
  roster!: Roster;
  state!: TableState;
  game!: Game;
  /** How many of the lines are the table's, and the time of the latest. */
  entries = 0;
  lastEntryAt = 0;
  declined: OnlineMatch<GameTypes>["declined"] = null;
  /** Whether this node wrote the last line, and so is the first to keep the match going. */
  isLastWriter: boolean;
  /** When its table was last used, or 0 if it has none now. */
  tableUsedAt = 0;
  readonly #requests: string[][] = [];
  readonly #onWithdrawal: OnWithdrawal;
  /** The thread that has its table. */
  #runner: Runner | undefined;
  #slowJobs = 0;
  #lastOffer: (TableLine & { type: "offer" }) | undefined;

  constructor(id: string, context: Context, onWithdrawal: OnWithdrawal) {
    this.id = id;
    this.context = context;
    this.#onWithdrawal = onWithdrawal;
    this.isLastWriter = !context.store.isShared;
  }

  get status(): MatchStatus {
    return statusOf(this.roster, this.state);
  }

  /** Why the match cannot go on, or be replayed, in words for its players. */
  get rulesChange(): string | null {
    return this.state.change?.cause ?? this.roster.hold?.cause ?? null;
  }

  get isOnTicks(): boolean {
    return this.game.about.tickInterval !== null;
  }

  get hasPeople(): boolean {
    return this.roster.places.some(({ player }) => player !== null);
  }

  now(): number {
    return this.context.heartbeat.now();
  }

  /** It tells enough of the id to find the match in the store, but not to watch it. */
  log(...[level, event, details]: Parameters<Log>): void {
    const about = { match: this.id.slice(0, 8), game: this.game?.about.id };
    this.context.log(level, event, { ...about, ...details });
  }

  /** Whether a seat's request is in the log, or with `null` one about the seating. */
  has(seat: Seat | null, request: string): boolean {
    return this.#requests[(seat ?? -1) + 1]?.includes(request) ?? false;
  }

  /** Takes in the lines that others have stored. Returns whether there were any. */
  async readOn(): Promise<boolean> {
    const lines = await this.#read(this.length);
    if (lines.length === 0) return false;
    const roster = rosterAfter(this.roster, lines);
    const audiences = this.watchers.audiences(roster);
    if (this.state?.change) this.dropTable();
    const job = { match: this.id, past: toPast(lines), proposed: [], audiences };
    const verdict = await this.#judge(roster, lines, job);
    this.isLastWriter = !this.context.store.isShared;
    this.#adopt(roster, lines, audiences, verdict);
    return true;
  }

  /**
   * Stores the lines that the table does not refuse, and then shows what they changed. Returns the
   * refusal, if any, of each table line.
   *
   * @throws `LostRace` if the log has grown meanwhile.
   */
  async commit(given: readonly Line[], member?: Append["member"]): Promise<(Refusal | null)[]> {
    let roster = rosterAfter(this.roster, given);
    const starts = !roster.isStarted && isReady(roster);
    const all = starts ? [...given, this.#start(roster)] : given;
    if (starts) roster = rosterAfter(this.roster, all);
    const audiences = this.watchers.audiences(roster);
    const proposed = all.filter(isTableLine).map(toEntry);
    const job = { match: this.id, proposed, audiences, isCommit: true };
    const verdict = await this.#judge(roster, all, job);
    const [{ state }, isNew] = [verdict, this.length === 0];
    if (state.change && (starts || isNew)) {
      this.dropTable();
      throw new GameFailure(state.change.error ?? state.change.cause);
    }
    const lines = accepted(all, verdict);
    if (lines.length > 0) {
      const status = statusOf(roster, state);
      const movesOn = isNew || status !== this.status || roster.hold !== this.roster.hold;
      const isRelisted = movesOn || roster.setups !== this.roster.setups;
      const append = {
        match: this.id,
        from: this.length,
        lines: toTexts(lines, verdict.mark),
        at: this.now(),
        due: dueAt(roster, state, this.context),
        waitingFor: `[${state.waitingFor.join()}]`,
        listing: isRelisted ? toListing(roster, state) : undefined,
        member,
      };
      try {
        if (!(await this.context.store.append(append))) throw new LostRace();
      } catch (error) {
        if (error instanceof StoreFailure) this.context.heartbeat.noteFailure();
        this.dropTable();
        throw error;
      }
      this.isLastWriter = true;
      if (movesOn) this.log("info", `match-${status}`);
    }
    this.#adopt(roster, lines, audiences, verdict);
    for (const line of lines) {
      if (line.type === "cancel" || line.type === "leave") this.#onWithdrawal(roster, line);
    }
    return verdict.results.map((result) => (typeof result === "object" ? result : null));
  }

  /** Asks the table something for a watcher, who may be yet to come. It changes nothing. */
  async ask(topic: Question["topic"], asker: Watcher, from = 0): Promise<unknown> {
    const audience = audienceOf(asker, this.roster);
    const audiences = [...new Set([...this.watchers.audiences(this.roster), audience])];
    const job = { match: this.id, proposed: [], audiences, question: { topic, audience, from } };
    const verdict = await this.#judge(this.roster, [], job);
    this.#adopt(this.roster, [], audiences, verdict);
    return verdict.answer;
  }

  /** Frees the table. It is rebuilt if it is needed. */
  dropTable(): void {
    this.#runner?.run("forget", this.id).catch(() => {});
    this.#runner = undefined;
    this.tableUsedAt = 0;
  }

  #start({ opening }: Roster): TableLine {
    const at = this.now();
    const isOnTicks = this.context.games.get(opening.game)?.about.tickInterval;
    return isOnTicks ? { type: "resume", at, after: COUNTDOWN } : { type: "resume", at };
  }

  async #read(from: number): Promise<Line[]> {
    return (await this.context.store.read(this.id, from)).map((line) => JSON.parse(line));
  }

  /** Puts a job to the table. Whenever that is lost, it is rebuilt from the log. */
  async #judge(roster: Roster, news: readonly Line[], job: JudgeJob): Promise<Verdict> {
    const game = this.context.games.get(roster.opening.game);
    if (!game) throw refused("wrong-game", "This server no longer hosts that match's game.");
    this.game = game;
    if (this.length === 0 || roster.setups !== this.roster.setups) this.dropTable();
    if (this.length === 0) this.#slowJobs = roster.opening.isSlow ? MOST_SLOW_JOBS : 0;
    this.tableUsedAt = this.now();
    let stall: string | undefined;
    for (let attempt = 0; attempt < MOST_INTERRUPTIONS; attempt++) {
      const isSlow = this.#slowJobs >= MOST_SLOW_JOBS;
      let whole = job;
      try {
        if (!this.#runner || this.#runner.isStopped) {
          const past = await this.#readPast(job.past ? news : []);
          whole = { ...job, start: tableStartOf(roster), past, stall };
          this.#runner = game.runner(isSlow);
        }
        const verdict = await this.#runner.run("judge", whole);
        if (verdict.wasSlow && ++this.#slowJobs === MOST_SLOW_JOBS) this.dropTable();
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

  /** @param news - The stored lines after those that are known. */
  async #readPast(news: readonly Line[]): Promise<Past> {
    const known = this.entries === 0 ? [] : (await this.#read(0)).slice(0, this.length);
    const past = toPast(known.concat(news));
    if (past.seen || past.entries.length === 0) return past;
    const row = await this.context.store.find("id", this.id);
    return { ...past, outcome: row && outcomeIn(row) };
  }

  #adopt(roster: Roster, lines: readonly Line[], audiences: number[], verdict: Verdict): void {
    const { change } = verdict.state;
    if (change && !this.state?.change) this.log("warn", "rules-changed", change);
    this.roster = roster;
    this.state = verdict.state;
    this.length += lines.length;
    for (const line of lines) this.#count(line);
    this.watchers.show(audiences, verdict.patches, this);
  }

  #count(line: Line): void {
    const isEntry = isTableLine(line);
    if (isEntry) {
      this.entries++;
      this.lastEntryAt = Math.max(this.lastEntryAt, line.at);
      if (line.type === "offer") this.#lastOffer = line;
      if (line.type === "answer" && !line.accept && this.#lastOffer) {
        const { kind, seat: offeredBy } = this.#lastOffer;
        this.declined = { kind, seat: line.seat, offeredBy };
      } else if ("seat" in line) this.declined = null;
    }
    if (!("request" in line && line.request)) return;
    const place = isEntry && "seat" in line ? line.seat + 1 : 0;
    const requests = this.#requests[place] ?? [];
    this.#requests[place] = requests;
    if (requests.push(line.request) > REMEMBERED_REQUESTS) requests.shift();
  }
}

/** The lines that were not refused, with each action as the table read it. */
function accepted(lines: readonly Line[], { results }: Verdict): readonly Line[] {
  if (results.every((result) => result === null)) return lines;
  let next = 0;
  return lines.flatMap((line): Line[] => {
    const result = isTableLine(line) ? results[next++] : null;
    if (result === null) return [line];
    return typeof result === "string"
      ? [{ ...line, action: result, isTyped: undefined } as Line]
      : [];
  });
}
