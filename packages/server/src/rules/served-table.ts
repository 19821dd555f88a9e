import type { GameDefinition, GameRecord, GameTypes, Outcome, Seat } from "@games/core";
import { createRng, isGameError } from "@games/core";
import { withoutAmbientChance } from "@games/core/internal";
import { type Entry, Playback, readAction, renderView, Table } from "@games/table";
import { refused, toRefusal } from "../errors";
import type { Writable } from "../types";
import { Checksum, type Sight } from "./checksum";
import { diff } from "./diff";
import type { Ending, JudgeJob, Observed, Past, TableStart, TableState, Verdict } from "./jobs";
import { ShownTable } from "./shown-table";

const MOST_DRAWINGS = 50;
const HALTED = { deadline: null, waitingFor: [], outcome: null, left: [], isPaused: true };

/** A match's table, which sums up what its players see. */
export class ServedTable extends ShownTable {
  readonly start: TableStart;
  readonly table: Table<GameTypes>;
  readonly #checksum = new Checksum();
  /** Those whose sight is summed up: the people, or the spectators where only bots play. */
  readonly #witnesses: readonly (Seat | null)[];
  readonly #hasSecrets: boolean;
  /** Before the start, a view that rests on chance or on the number of seats would be made up. */
  readonly #hasView: boolean;
  /** The revision that the store has a sum for. */
  #summedRevision = -1;
  #storedOutcome: Outcome | null | undefined;
  /** The spectators' and each seat's latest, which serve both the sum and the snapshots. */
  readonly #observations: Observed[] = [];
  #latest: Observed | undefined;
  #nextPress: (number | null)[] | undefined;
  /** Of the finished game. It is kept, so that each page of drawings goes on from the last. */
  #playback: Playback<GameTypes> | undefined;

  constructor(game: GameDefinition<GameTypes>, start: TableStart) {
    super(game);
    this.start = start;
    this.table = new Table(game, start.setup);
    const people = start.setup.bots?.flatMap((bot, seat) => (bot === null ? seat : [])) ?? [];
    this.#witnesses = people.length > 0 ? people : [null];
    const { options, waitingFor } = this.table;
    this.#hasSecrets = game.hasSecrets?.(options) ?? true;
    this.allowsTakebacks = !game.ticks && !this.#hasSecrets && waitingFor.length > 0;
    this.#hasView = !start.waiting || (start.waiting === "fixed" && !dealsAtStart(game, options));
  }

  /** Replays what is stored. Returns whether that leads to what the players saw. */
  catchUp({ entries, seen, outcome }: Past, progress: () => void): boolean {
    for (const entry of entries) {
      progress();
      this.#apply(entry);
    }
    const { table } = this;
    if (table.setup.names?.length !== this.start.setup.names?.length) return false;
    this.#storedOutcome ??= outcome;
    if (!seen) return outcome === undefined || (outcome === null) === (table.outcome === null);
    this.#summedRevision = table.revision;
    return this.#checksum.matches(this.#witnesses.map(this.#sight), seen);
  }

  protected play(job: JudgeJob): Pick<Verdict, "results" | "mark"> {
    return withoutAmbientChance(() => {
      const results = job.proposed.map((entry) => this.#propose(entry));
      const isRefused =
        results.length > 0 && results.every((result) => result && typeof result === "object");
      return { results, mark: job.isCommit && !isRefused ? this.#mark() : undefined };
    });
  }

  protected observe(seat: Seat | null): Observed {
    const seen = this.#observe(seat);
    if (!this.start.isHalted) return seen;
    const idle = { legalActions: [], prompts: [], waitingFor: [], isRace: false, endsAt: null };
    const position = this.#hasView ? {} : { view: null as never, out: [] };
    return { ...seen, ...idle, ...position, outcome: null, views: null, isPaused: true };
  }

  protected heard(seat: Seat | null): Observed["log"] {
    return this.table.heard(seat);
  }

  protected record(): GameRecord<GameTypes> {
    return this.table.record();
  }

  protected drawings(seat: Seat | null, from: number): string[] {
    this.#playback ??= new Playback(this.game, this.table.record());
    const playback = this.#playback;
    const length = Math.min(MOST_DRAWINGS, playback.length + 1 - from);
    return Array.from({ length }, (_, index) => {
      playback.seek(from + index);
      return renderView(this.game, playback.observe(seat).view);
    });
  }

  protected state(): TableState {
    if (this.start.isHalted) return HALTED;
    const { deadline, setup, isPaused } = this.table;
    const { waitingFor, outcome, left, out, clocks } = this.#observe(this.#witnesses[0] ?? null);
    const bots = isPaused ? [] : waitingFor.filter((seat) => setup.bots?.[seat]);
    const isUnclocked = clocks?.running.length === 0 && waitingFor.length > 0 && !isPaused;
    const ask = (seat: Seat): NonNullable<TableState["bots"]>[number] => ({
      request: this.table.botRequest(seat),
      reaction: this.table.reactionTime(seat),
    });
    return {
      deadline,
      waitingFor,
      outcome: this.#storedOutcome ?? outcome,
      left,
      isPaused,
      out: out.length > 0 ? out : undefined,
      hasLimit: typeof this.table.timing?.within === "number" || undefined,
      isUnclocked: isUnclocked || undefined,
      bots: bots.length > 0 ? bots.map(ask) : undefined,
      nextPress: this.#nextPress,
    };
  }

  #mark(): string | undefined {
    const { revision, outcome } = this.table;
    if (this.#summedRevision === revision || this.start.isHalted) return undefined;
    this.#summedRevision = revision;
    const seen = this.#checksum.take(this.#witnesses.map(this.#sight));
    if (!outcome && !seen.keys) return `"seen":{"sum":${seen.sum}}`;
    return JSON.stringify({ seen, ending: outcome ? this.#ending() : undefined }).slice(1, -1);
  }

  #ending(): Ending {
    const { revision, step, outcome, left, clocks, names } = this.#observe(null);
    const all = [null, ...names.keys()].map(this.#observe);
    const logs = [...new Set(all.map(({ seat }) => this.heard(seat)))];
    const viewers = all.map(({ seat, view, views }) => ({
      view,
      log: logs.indexOf(this.heard(seat)),
      seesAll: views !== null,
    }));
    return { revision, step, outcome, left, clocks, record: this.record(), viewers, logs };
  }

  #apply(entry: Entry<GameTypes>): void {
    const { step } = this.table;
    this.table.apply(entry);
    // A press that is a tick at once may come no faster than the beat, or a script would outrun a person.
    if (entry.type === "act" && this.game.ticks && this.table.step > step) {
      this.#nextPress ??= [];
      this.#nextPress[entry.seat] = entry.at + this.game.ticks.interval;
    }
  }

  #propose(entry: JudgeJob["proposed"][number]): Verdict["results"][number] {
    try {
      const isAct = entry.type === "act";
      if (isAct && entry.at < (this.#nextPress?.[entry.seat] ?? 0)) throw refused("too-fast");
      if (!isAct || !entry.isTyped) {
        this.#apply(entry);
        return null;
      }
      const { isTyped: _, ...typed } = entry;
      const action = this.#read(typed);
      this.#apply({ ...typed, action });
      return action;
    } catch (error) {
      if (isGameError(error)) return toRefusal(error);
      throw error;
    }
  }

  #read(typed: Entry<GameTypes> & { type: "act" }): string {
    try {
      return readAction(this.game.rules, typed.action, this.#observe(typed.seat));
    } catch (error) {
      // Text that was typed for an earlier step is late, however badly it fits this one.
      if ((typed.revision ?? Infinity) < this.table.revision) this.#assertInTime(typed);
      throw error;
    }
  }

  /** Asks the table with an action that no game has. */
  #assertInTime(entry: Entry<GameTypes> & { type: "act" }): void {
    try {
      this.table.apply({ ...entry, action: "\0" });
    } catch (error) {
      if (!isGameError(error) || error.fault === "too-late" || error.fault === "stale") throw error;
    }
  }

  readonly #observe = (seat: Seat | null): Observed => {
    const place = (seat ?? -1) + 1;
    const last = this.#observations[place];
    if (last?.revision === this.table.revision) return last;
    const seen: Writable<Observed> = this.table.observe(seat, Infinity);
    seen.outcome = this.#storedOutcome ?? seen.outcome;
    // Equal views become one, which is then summed and compared once.
    const other = !this.#hasSecrets && this.#latest?.revision === seen.revision && this.#latest;
    if (other && diff(other.view, seen.view) === "") seen.view = other.view;
    this.#latest = seen;
    this.#observations[place] = seen;
    return seen;
  };

  readonly #sight = (seat: Seat | null): Sight => {
    const { step, waitingFor, outcome, view } = this.#observe(seat);
    return { step, waitingFor, outcome, view, log: this.table.heard(seat) };
  };
}

function dealsAtStart(game: GameDefinition<GameTypes>, options: GameTypes["options"]): boolean {
  const rng = createRng("waiting");
  game.rules.create(options, rng);
  return rng.float() !== createRng("waiting").float();
}
