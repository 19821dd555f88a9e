import {
  createRng,
  type GameDefinition,
  type GameTypes,
  isGameError,
  type Outcome,
  type Seat,
} from "@games/core";
import { withoutAmbientChance } from "@games/core/internal";
import {
  type Entry,
  type Observation,
  Playback,
  readAction,
  renderView,
  Table,
} from "@games/table";
import { refused, toRefusal } from "../errors";
import type { Writable } from "../types";
import { Checksum, type Sight } from "./checksum";
import { diff } from "./diff";
import { toEnding } from "./ending";
import {
  type Audience,
  fromAudience,
  type JudgeJob,
  type Past,
  type TableStart,
  type TableState,
  type Verdict,
} from "./jobs";
import { halted, type Snapshot, SnapshotPatcher, toPage, toSnapshot, writeWhole } from "./snapshot";

const MOST_DRAWINGS = 50;

/** A match's table, with what each audience has last been shown of it. */
export class ServedTable {
  readonly start: TableStart;
  readonly table: Table<GameTypes>;
  readonly #game: GameDefinition<GameTypes>;
  readonly #checksum = new Checksum();
  /** Those whose sight is summed up: the people, or the spectators where only bots play. */
  readonly #witnesses: readonly (Seat | null)[];
  readonly #allowsTakebacks: boolean;
  readonly #hasSecrets: boolean;
  /** Before the start, a view that rests on chance or on the number of seats would be made up. */
  readonly #hasView: boolean;
  /** The revision that the store has a sum for. */
  #summedRevision = -1;
  #storedOutcome: Outcome | null | undefined;
  /** The spectators' and each seat's latest, which serve both the sum and the snapshots. */
  readonly #observations: Observation<GameTypes>[] = [];
  #latest: Observation<GameTypes> | undefined;
  #snapshots: (Snapshot | undefined)[] = [];
  #nextPress: (number | null)[] | undefined;
  /** Of the finished game. It is kept, so that each page of drawings goes on from the last. */
  #playback: Playback<GameTypes> | undefined;

  constructor(game: GameDefinition<GameTypes>, start: TableStart) {
    this.start = start;
    this.table = new Table(game, start.setup);
    this.#game = game;
    const people = start.setup.bots?.flatMap((bot, seat) => (bot === null ? seat : [])) ?? [];
    this.#witnesses = people.length > 0 ? people : [null];
    const { options, waitingFor } = this.table;
    this.#hasSecrets = game.hasSecrets?.(options) ?? true;
    this.#allowsTakebacks = !game.ticks && !this.#hasSecrets && waitingFor.length > 0;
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

  judge(job: JudgeJob): Verdict {
    const { newcomer, recordFor, replay, page } = job;
    const { results, mark } = withoutAmbientChance(() => this.#play(job));
    const hasRecord = recordFor !== undefined && this.#observe(recordFor).views !== null;
    return {
      results,
      patches: this.#show(job.audiences),
      whole:
        newcomer === undefined ? undefined : this.#whole(this.#snapshots[newcomer] as Snapshot),
      record: hasRecord ? this.table.record() : undefined,
      drawings: replay && this.#drawings(replay.seat, replay.from),
      page: page && this.#page(page.audience, page.from),
      state: this.#state(),
      mark,
    };
  }

  #play({ proposed, isCommit }: JudgeJob): Pick<Verdict, "results" | "mark"> {
    const { table } = this;
    const results = proposed.map((entry) => this.#propose(entry));
    const isRefused =
      results.length > 0 && results.every((result) => result && typeof result === "object");
    const isSummed = this.#summedRevision === table.revision;
    if (!isCommit || isRefused || isSummed || this.start.isHalted) return { results };
    this.#summedRevision = table.revision;
    const seen = this.#checksum.take(this.#witnesses.map(this.#sight));
    const ending = table.outcome ? toEnding(table, this.#observe) : undefined;
    if (!ending && !seen.keys) return { results, mark: `"seen":{"sum":${seen.sum}}` };
    return { results, mark: JSON.stringify({ seen, ending }).slice(1, -1) };
  }

  #apply(entry: Entry<GameTypes>): void {
    const { step } = this.table;
    this.table.apply(entry);
    // A press that is a tick at once may come no faster than the beat, or a script would outrun a person.
    if (entry.type === "act" && this.#game.ticks && this.table.step > step) {
      this.#nextPress ??= [];
      this.#nextPress[entry.seat] = entry.at + this.#game.ticks.interval;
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
      const { type, at, seat, revision } = entry;
      const action = this.#read(entry);
      this.#apply({ type, at, seat, action, revision });
      return action;
    } catch (error) {
      if (isGameError(error)) return toRefusal(error);
      throw error;
    }
  }

  #read({ type, at, seat, action, revision }: Entry<GameTypes> & { type: "act" }): string {
    try {
      return readAction(this.#game.rules, action, this.#observe(seat));
    } catch (error) {
      // Text that was typed for an earlier step is late, however badly it fits this one.
      if ((revision ?? Infinity) < this.table.revision)
        this.#assertInTime({ type, at, seat, action: "\0", revision });
      throw error;
    }
  }

  /** Asks the table with an action that no game has. */
  #assertInTime(entry: Entry<GameTypes>): void {
    try {
      this.table.apply(entry);
    } catch (error) {
      if (!isGameError(error) || error.fault === "too-late" || error.fault === "stale") throw error;
    }
  }

  /** What has changed for each audience since it was last shown. Other audiences are forgotten. */
  #show(audiences: readonly Audience[]): string[] {
    const previous = this.#snapshots;
    const patcher = new SnapshotPatcher(this.#game);
    this.#snapshots = [];
    return audiences.map((audience) => {
      const before = previous[audience];
      this.#snapshots[audience] = before;
      if (before?.seen.revision === this.table.revision) return "";
      const { seat, hasWords } = fromAudience(audience);
      const [seen, log] = [this.#observe(seat), this.table.heard(seat)];
      const shown = this.start.isHalted ? halted(seen, this.#hasView) : seen;
      const after = toSnapshot(this.#game, shown, log, hasWords, before);
      this.#snapshots[audience] = after;
      return (before && patcher.patch(before, after, log)) ?? this.#whole(after);
    });
  }

  #whole(snapshot: Snapshot): string {
    const log = this.table.heard(snapshot.seen.seat);
    return writeWhole(this.#game, snapshot, log, this.#allowsTakebacks);
  }

  #page(audience: Audience, from: number): Verdict["page"] {
    const { seat, hasWords } = fromAudience(audience);
    return toPage(this.#game, this.#observe(seat), this.table.heard(seat), from, hasWords);
  }

  /** The game as a seat saw it after `from` steps, and after each of the next. */
  #drawings(seat: Seat | null, from: number): string[] {
    this.#playback ??= new Playback(this.#game, this.table.record());
    const playback = this.#playback;
    const length = Math.min(MOST_DRAWINGS, playback.length + 1 - from);
    return Array.from({ length }, (_, index) => {
      playback.seek(from + index);
      return renderView(this.#game, playback.observe(seat).view);
    });
  }

  #state(): TableState {
    const { deadline, setup } = this.table;
    const isPaused = this.start.isHalted || this.table.isPaused;
    if (this.start.isHalted) {
      return { deadline: null, waitingFor: [], outcome: null, left: [], isPaused };
    }
    const { waitingFor, outcome, left, out, clocks } = this.#observe(
      this.#witnesses[0] as Seat | null,
    );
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

  readonly #observe = (seat: Seat | null): Observation<GameTypes> => {
    const place = (seat ?? -1) + 1;
    const last = this.#observations[place];
    if (last?.revision === this.table.revision) return last;
    const seen: Writable<Observation<GameTypes>> = this.table.observe(seat, Infinity);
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

function dealsAtStart(
  { rules }: GameDefinition<GameTypes>,
  options: GameTypes["options"],
): boolean {
  const rng = createRng("waiting");
  rules.create(options, rng);
  return rng.float() !== createRng("waiting").float();
}
