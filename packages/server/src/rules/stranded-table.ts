import type { GameDefinition, GameRecord, GameTypes, Seat } from "@games/core";
import { refused, toRefusal } from "../errors";
import type { JudgeJob, Observed, Past, RulesChange, TableState, Verdict } from "./jobs";
import { ShownTable } from "./shown-table";

const NO_POSITION: Omit<Observed, "seat" | "names" | "bots" | "outcome" | "isPaused"> = {
  out: [],
  prompts: [],
  isRace: false,
  endsAt: null,
  revision: 0,
  step: 0,
  view: null as never,
  views: null,
  legalActions: [],
  waitingFor: [],
  events: [],
  log: [],
  left: [],
  clocks: null,
  offer: null,
  startsAt: null,
};

type Seating = Partial<Pick<Observed, "names" | "bots">>;

/**
 * Stands in for a table that today's rules do not rebuild. It shows what was stored of the match's
 * end, or else no position at all, since the one that the rules now give is not the players'.
 */
export class StrandedTable extends ShownTable {
  readonly #seating: Seating;
  readonly #past: Past;
  readonly #change: RulesChange;

  constructor(game: GameDefinition<GameTypes>, seating: Seating, past: Past, change: RulesChange) {
    super(game);
    this.noDrawing = change.cause;
    this.#seating = seating;
    this.#past = past;
    this.#change = change;
  }

  override judge(job: JudgeJob): Verdict {
    try {
      return super.judge(job);
    } catch {
      // Today's words may not fit what the old rules showed.
      this.game = { rules: this.game.rules, openAtEnd: this.game.openAtEnd };
      this.snapshots = [];
      return super.judge(job);
    }
  }

  protected play({ proposed }: JudgeJob): Pick<Verdict, "results"> {
    const refusal = this.#past.outcome
      ? toRefusal({ code: "game-over", message: "The game is over." })
      : toRefusal(refused("held", this.#change.cause));
    return { results: proposed.map(() => refusal) };
  }

  protected state(): TableState {
    const { outcome, left, isPaused } = this.observe(null);
    return { deadline: null, waitingFor: [], outcome, left, isPaused, change: this.#change };
  }

  protected observe(seat: Seat | null): Observed {
    const { outcome = null, ending } = this.#past;
    const { names = [], bots = [] } = this.#seating;
    const bare = { ...NO_POSITION, seat, names, bots, outcome, isPaused: !outcome };
    const own = ending?.viewers[(seat ?? -1) + 1];
    if (!own) return bare;
    const { revision, step, left, clocks, viewers, logs } = ending;
    // The game may have become more secretive since, but not less.
    const { openAtEnd } = this.game;
    const isClosed = openAtEnd === "nobody" || (openAtEnd === "players" && seat === null);
    const views = own.seesAll && !isClosed ? viewers.slice(1).map(({ view }) => view) : null;
    const log = logs[own.log] ?? [];
    return { ...bare, revision, step, left, clocks, view: own.view, views, log };
  }

  protected heard(seat: Seat | null): Observed["log"] {
    return this.observe(seat).log;
  }

  protected record(): GameRecord<GameTypes> | undefined {
    return this.#past.ending?.record;
  }

  protected drawings(): undefined {}
}
