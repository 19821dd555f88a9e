import type { GameDefinition, GameRecord, GameTypes, Seat } from "@games/core";
import { describeOutcome, renderView } from "@games/table";
import type { Audience, JudgeJob, Observed, Question, TableState, Verdict } from "./jobs";
import { fromAudience } from "./jobs";
import { LOG_PAGE, logStartOf, type Snapshot, SnapshotPatcher, toLines } from "./snapshot";

/** A table of either kind, with what each audience has last been shown of it. */
export abstract class ShownTable {
  protected game: GameDefinition<GameTypes>;
  protected allowsTakebacks = false;
  /** What is drawn where there is no view. */
  protected noDrawing = "";
  protected snapshots: (Snapshot | undefined)[] = [];

  constructor(game: GameDefinition<GameTypes>) {
    this.game = game;
  }

  judge(job: JudgeJob): Verdict {
    const { results, mark } = this.play(job);
    const patches = this.#show(job.audiences);
    const answer = job.question && this.#answer(job.question);
    return { results, patches, answer, state: this.state(), mark };
  }

  protected abstract play(job: JudgeJob): Pick<Verdict, "results" | "mark">;
  protected abstract state(): TableState;
  /** What a seat is shown, but for its log. */
  protected abstract observe(seat: Seat | null): Observed;
  protected abstract heard(seat: Seat | null): Observed["log"];
  protected abstract record(): GameRecord<GameTypes> | undefined;
  /** The game as a seat saw it after `from` steps, and after each of the next. */
  protected abstract drawings(seat: Seat | null, from: number): string[] | undefined;

  /** What has changed for each audience since it was last shown. Other audiences are forgotten. */
  #show(audiences: readonly Audience[]): string[] {
    const previous = this.snapshots;
    const patcher = new SnapshotPatcher(this.game);
    this.snapshots = [];
    return audiences.map((audience) => {
      const { seat, hasWords } = fromAudience(audience);
      const [before, seen] = [previous[audience], this.observe(seat)];
      this.snapshots[audience] = before;
      if (before?.seen.revision === seen.revision) return "";
      const log = this.heard(seat);
      const mayAct = seat !== null && (seen.waitingFor.includes(seat) || seen.prompts.length > 0);
      const after = {
        seen,
        actions: mayAct || !before ? seen.legalActions : before.actions,
        text: hasWords ? this.#inWords(seen) : null,
        logLength: log.length,
        lastEntry: log[log.length - 1],
      };
      this.snapshots[audience] = after;
      return (before && patcher.patch(before, after, log)) ?? this.#whole(after);
    });
  }

  #inWords({ view, outcome, names }: Observed): Snapshot["text"] {
    const drawing = view === null ? this.noDrawing : renderView(this.game, view);
    return { drawing, outcome: outcome && describeOutcome(this.game, outcome, names) };
  }

  /** The patch that gives a client all of a snapshot. */
  #whole({ seen, actions, text: words, logLength }: Snapshot): string {
    const { events: _, legalActions: _legal, ...shown } = seen;
    const [logStart, { allowsTakebacks }] = [logStartOf(logLength), this];
    const log = this.heard(seen.seat).slice(logStart);
    const text = words && { ...words, log: toLines(this.game, log, seen) };
    return JSON.stringify([{ ...shown, actions, log, logStart, text, allowsTakebacks }]);
  }

  #answer({ topic, audience, from }: Question): unknown {
    const snapshot = this.snapshots[audience] as Snapshot;
    const { seen, text } = snapshot;
    if (topic === "whole") return this.#whole(snapshot);
    if (topic === "record") return seen.views && this.record();
    if (topic === "drawings") return this.drawings(seen.seat, from);
    const log = this.heard(seen.seat).slice(from, from + LOG_PAGE);
    return { log, text: text && toLines(this.game, log, seen) };
  }
}
