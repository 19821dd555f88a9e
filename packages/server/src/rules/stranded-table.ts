import type { GameDefinition, GameTypes, Seat } from "@games/core";
import type { Observation } from "@games/table";
import { refused, toRefusal } from "../errors";
import { fromEnding } from "./ending";
import {
  type Audience,
  fromAudience,
  type JudgeJob,
  type Past,
  type RulesChange,
  type TableStart,
  type Verdict,
} from "./jobs";
import { toPage, toSnapshot, writeWhole } from "./snapshot";

/**
 * Stands in for a table that today's rules do not rebuild. It shows what was stored of the match's
 * end, or else no position at all, since the one that the rules now give is not the players'.
 */
export class StrandedTable {
  readonly #game: GameDefinition<GameTypes>;
  readonly #setup: TableStart["setup"];
  readonly #past: Past;
  readonly #change: RulesChange;
  #shown: readonly Audience[] = [];

  constructor(game: GameDefinition<GameTypes>, start: TableStart, past: Past, change: RulesChange) {
    this.#game = game;
    this.#setup = start.setup;
    this.#past = past;
    this.#change = change;
  }

  judge({ proposed, audiences, newcomer, recordFor, page }: JudgeJob): Verdict {
    const { outcome = null, ending } = this.#past;
    const refusal = outcome
      ? toRefusal({ code: "game-over", message: "The game is over." })
      : toRefusal(refused("held", this.#change.cause));
    const shown = this.#shown;
    this.#shown = audiences;
    const { left, isPaused } = this.#observe(null);
    return {
      results: proposed.map(() => refusal),
      patches: audiences.map((audience) => (shown.includes(audience) ? "" : this.#whole(audience))),
      whole: newcomer === undefined ? undefined : this.#whole(newcomer),
      record:
        recordFor !== undefined && this.#observe(recordFor).views ? ending?.record : undefined,
      page:
        page &&
        this.#inWords(page.audience, (game, seen, hasWords) =>
          toPage(game, seen, seen.log, page.from, hasWords),
        ),
      state: { deadline: null, waitingFor: [], outcome, left, isPaused, change: this.#change },
    };
  }

  #observe(seat: Seat | null): Observation<GameTypes> {
    const { outcome = null, ending } = this.#past;
    const { names = [], bots = [] } = this.#setup;
    const kept = ending && fromEnding(ending, seat);
    // The game may have become more secretive since, but not less.
    const { openAtEnd } = this.#game;
    const isClosed = openAtEnd === "nobody" || (openAtEnd === "players" && seat === null);
    return {
      seat,
      out: [],
      prompts: [],
      isRace: false,
      endsAt: null,
      revision: 0,
      step: 0,
      view: null as never,
      legalActions: [],
      waitingFor: [],
      events: [],
      log: [],
      outcome,
      names,
      bots,
      left: [],
      clocks: null,
      offer: null,
      isPaused: !outcome,
      startsAt: null,
      ...kept,
      views: (!isClosed && kept?.views) || null,
    };
  }

  #whole(audience: Audience): string {
    return this.#inWords(audience, (game, seen, hasWords) => {
      const snapshot = toSnapshot(game, seen, seen.log, hasWords);
      const drawing = seen.view === null && { drawing: this.#change.cause };
      const text = snapshot.text && { ...snapshot.text, ...drawing };
      return writeWhole(game, { ...snapshot, text }, seen.log, false);
    });
  }

  #inWords<Result>(
    audience: Audience,
    write: (
      game: GameDefinition<GameTypes>,
      seen: Observation<GameTypes>,
      hasWords: boolean,
    ) => Result,
  ): Result {
    const { seat, hasWords } = fromAudience(audience);
    const seen = this.#observe(seat);
    try {
      return write(this.#game, seen, hasWords);
    } catch {
      // Today's words may not fit what the old rules showed.
      return write({ rules: this.#game.rules }, seen, hasWords);
    }
  }
}
