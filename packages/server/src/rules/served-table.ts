import {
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
import { Checksum } from "./checksum";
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
import { halted, type Snapshot, SnapshotPatcher, toSnapshot } from "./snapshot";

const MOST_DRAWINGS = 50;

/** A match's table, with what each audience has last been shown of it. */
export class ServedTable {
  readonly start: TableStart;
  readonly table: Table<GameTypes>;
  readonly #game: GameDefinition<GameTypes>;
  readonly #checksum = new Checksum();
  /** Those whose sight is summed up: the people, or the spectators where only bots play. */
  readonly #witnesses: readonly (Seat | null)[];
  /** The revision that the store has a sum for. */
  #summedRevision = -1;
  #storedOutcome: Outcome | null | undefined;
  /** The spectators' and each seat's latest, which serve both the sum and the snapshots. */
  readonly #observations: Observation<GameTypes>[] = [];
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
    return this.#checksum.matches(this.#witnesses.map(this.#observe), seen);
  }

  judge(job: JudgeJob): Verdict {
    const { newcomer, recordFor, replay } = job;
    const { results, seen, ending } = withoutAmbientChance(() => this.#play(job));
    const hasRecord = recordFor !== undefined && this.#observe(recordFor).views !== null;
    return {
      results,
      patches: this.#show(job.audiences),
      whole: newcomer === undefined ? undefined : JSON.stringify([this.#snapshots[newcomer]]),
      record: hasRecord ? this.table.record() : undefined,
      drawings: replay && this.#drawings(replay.seat, replay.from),
      state: this.#state(),
      seen,
      ending,
    };
  }

  #play({ proposed, isCommit }: JudgeJob): Pick<Verdict, "results" | "seen" | "ending"> {
    const { table } = this;
    const results = proposed.map((entry) => this.#propose(entry));
    const isRefused = results.length > 0 && results.every((result) => Object(result).code);
    const isSummed = this.#summedRevision === table.revision;
    if (!isCommit || isRefused || isSummed || this.start.isHalted) return { results };
    this.#summedRevision = table.revision;
    const seen = this.#checksum.take(this.#witnesses.map(this.#observe));
    return { results, seen, ending: table.outcome ? toEnding(table, this.#observe) : undefined };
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
      const { legalActions } = this.#observe(seat);
      const action = readAction(this.#game.rules, entry.action, legalActions);
      this.#apply({ type, at, seat, action, revision });
      return action;
    } catch (error) {
      if (isGameError(error)) return toRefusal(error);
      throw error;
    }
  }

  /** What has changed for each audience since it was last shown. Other audiences are forgotten. */
  #show(audiences: readonly Audience[]): string[] {
    const previous = this.#snapshots;
    const patcher = new SnapshotPatcher();
    this.#snapshots = [];
    return audiences.map((audience) => {
      const before = previous[audience];
      const after =
        before?.revision === this.table.revision ? before : this.#draw(audience, before);
      this.#snapshots[audience] = after;
      return patcher.patch(before, after);
    });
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
    const { step, deadline, waitingFor, outcome, left, setup } = this.table;
    const isPaused = this.start.isHalted || this.table.isPaused;
    if (this.start.isHalted) {
      return { step, deadline: null, waitingFor: [], outcome: null, left: [], isPaused };
    }
    const bots = isPaused ? [] : waitingFor.filter((seat) => setup.bots?.[seat]);
    return {
      step,
      deadline,
      waitingFor,
      outcome: this.#storedOutcome ?? outcome,
      left,
      isPaused,
      bots: bots.length > 0 ? bots.map((seat) => this.table.botRequest(seat)) : undefined,
      nextPress: this.#nextPress,
    };
  }

  readonly #observe = (seat: Seat | null): Observation<GameTypes> => {
    const place = (seat ?? -1) + 1;
    const last = this.#observations[place];
    if (last?.revision === this.table.revision) return last;
    const seen = this.table.observe(seat);
    const outcome = this.#storedOutcome;
    this.#observations[place] = outcome ? { ...seen, outcome } : seen;
    return this.#observations[place];
  };

  #draw(audience: Audience, previous: Snapshot | undefined): Snapshot {
    const { seat, hasWords } = fromAudience(audience);
    const seen = this.#observe(seat);
    return toSnapshot(this.#game, this.start.isHalted ? halted(seen) : seen, hasWords, previous);
  }
}
