import { type GameDefinition, type GameTypes, isGameError, type Seat } from "@games/core";
import { type BotRequest, type Entry, Playback, readAction, renderView, Table } from "@games/table";
import { refused, toRefusal } from "../errors";
import { type Audience, fromAudience, type JudgeJob, type TableState, type Verdict } from "./jobs";
import { halted, type Snapshot, SnapshotPatcher, toSnapshot } from "./snapshot";

const MOST_DRAWINGS = 50;

/** A match's table, with what each audience has last been shown of it. */
export class ServedTable {
  readonly table: Table<GameTypes>;
  readonly #game: GameDefinition<GameTypes>;
  readonly #isHalted: boolean;
  #snapshots: (Snapshot | undefined)[] = [];
  #isPaused = false;
  #nextPress: (number | null)[] | undefined;
  /** Of the finished game. It is kept, so that each page of drawings goes on from the last. */
  #playback: Playback<GameTypes> | undefined;

  constructor(game: GameDefinition<GameTypes>, { setup, isHalted }: Required<JudgeJob>["start"]) {
    this.table = new Table(game, setup);
    this.#game = game;
    this.#isHalted = isHalted;
  }

  apply(entry: Entry<GameTypes>): void {
    const { step } = this.table;
    this.table.apply(entry);
    if (entry.type === "pause" || entry.type === "resume") this.#isPaused = entry.type === "pause";
    // A press that is a tick at once may come no faster than the beat, or a script would outrun a person.
    if (entry.type === "act" && this.#game.ticks && this.table.step > step) {
      this.#nextPress ??= [];
      this.#nextPress[entry.seat] = entry.at + this.#game.ticks.interval;
    }
  }

  propose(entry: JudgeJob["proposed"][number]): Verdict["results"][number] {
    try {
      const isAct = entry.type === "act";
      if (isAct && entry.at < (this.#nextPress?.[entry.seat] ?? 0)) throw refused("too-fast");
      if (!isAct || !entry.isTyped) {
        this.apply(entry);
        return null;
      }
      const { type, at, seat, revision } = entry;
      const { legalActions } = this.table.observe(seat);
      const action = readAction(this.#game.rules, entry.action, legalActions);
      this.apply({ type, at, seat, action, revision });
      return action;
    } catch (error) {
      if (isGameError(error)) return toRefusal(error);
      throw error;
    }
  }

  /** What has changed for each audience since it was last shown. Other audiences are forgotten. */
  show(audiences: readonly Audience[]): string[] {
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

  /** A patch that gives all that an audience was last shown. */
  whole(audience: Audience): string {
    return JSON.stringify([this.#snapshots[audience]]);
  }

  /** The game as a seat saw it after `from` steps, and after each of the next. */
  drawings(seat: Seat | null, from: number): string[] {
    this.#playback ??= new Playback(this.#game, this.table.record());
    const playback = this.#playback;
    const length = Math.min(MOST_DRAWINGS, playback.length + 1 - from);
    return Array.from({ length }, (_, index) => {
      playback.seek(from + index);
      return renderView(this.#game, playback.observe(seat).view);
    });
  }

  state(): TableState {
    const { step, deadline, waitingFor, outcome, setup } = this.table;
    const isPaused = this.#isHalted || this.#isPaused;
    if (this.#isHalted) {
      return { step, deadline: null, waitingFor: [], outcome: null, left: [], isPaused };
    }
    const seats = setup.bots ?? [];
    const bots = isPaused ? [] : waitingFor.filter((seat) => seats[seat]);
    return {
      step,
      deadline,
      waitingFor,
      outcome,
      left: seats.length > 2 ? this.table.observe(null).left : [],
      isPaused,
      bots: bots.length > 0 ? bots.map((seat) => this.#botRequest(seat)) : undefined,
      nextPress: this.#nextPress,
    };
  }

  #draw(audience: Audience, previous: Snapshot | undefined): Snapshot {
    const { seat, hasWords } = fromAudience(audience);
    const seen = this.table.observe(seat);
    return toSnapshot(this.#game, this.#isHalted ? halted(seen) : seen, hasWords, previous);
  }

  #botRequest(seat: Seat): BotRequest<GameTypes> {
    return {
      bot: this.table.setup.bots?.[seat] as string,
      seed: this.table.seatSeed(seat),
      // No bot reads the log, which would be copied for each action.
      observation: { ...this.table.observe(seat), log: [] },
    };
  }
}
