import type { Bot, GameTypes, Outcome, Rng, Seat } from "../../contract";
import { InputReader } from "../../input-reader";
import { payoffs } from "../../outcome";
import { pick } from "../../random/chance";
import type { MctsSettings } from "../mcts-settings";
import { Policy } from "./policy";
import type { Question, World } from "./question";
import type { Standings } from "./standings";
import { LAST_HORIZON, type Survey } from "./survey";
import { Tally } from "./tally";

/** Short playouts are quicker and less noisy, so they grow only while they learn nothing. */
const FIRST_HORIZON = 30;
const UNENDED_BEFORE_DOUBLING = 100;
/** A win or a loss fades towards a draw by this much a step, so a near win beats a far one. */
const DISCOUNT = 0.995;

/** Plays imagined worlds on, and says what each was worth. */
export class Playouts {
  /** What each seat that has acted so far got. A turn does not say how many seats there are. */
  readonly #results: Tally[] = [];
  readonly #settings: MctsSettings<GameTypes>;
  readonly #rng: Rng;
  readonly #policy: Policy | undefined;
  readonly #standings: Standings | undefined;
  #hasScores: boolean;
  #horizon: number;
  #unended = 0;
  #steps = 0;

  constructor({ settings, rng }: Question, survey: Survey) {
    const { hasScores, hasSecrets, hasPrompts } = survey;
    this.#settings = settings;
    this.#rng = rng;
    // Where all is open and listed, the tree does the learning, and speed counts for more.
    if (!settings.playout && (hasSecrets || hasPrompts)) this.#policy = new Policy(rng, hasPrompts);
    this.#standings = survey.standings;
    this.#hasScores = hasScores;
    // Scores have no draw for a short playout to stand for, secrets come out late, and an
    // evaluation ends playouts by itself.
    const isLong = hasScores || hasSecrets || settings.evaluate !== undefined;
    this.#horizon = settings.horizon ?? (isLong ? LAST_HORIZON : FIRST_HORIZON);
    this.resultsOf(survey.seats - 1);
    this.#policy?.begin();
  }

  get seats(): number {
    return this.#results.length;
  }

  resultsOf(seat: Seat): Tally {
    while (this.#results.length <= seat) this.#results.push(new Tally());
    return this.#results[seat] as Tally;
  }

  /** Whether the world in hand takes another step. */
  goesOn(world: World): boolean {
    return this.#steps < this.#horizon && !this.#standings?.hasDealt && !world.outcome;
  }

  step(world: World, actions: string[], emit?: (event: GameTypes["event"]) => void): void {
    world.step(actions, this.#standings?.watched() ?? this.#rng, emit);
    this.#policy?.follow(actions);
    this.#steps++;
  }

  /** What the active seats do outside the tree. The action of one may be given. */
  choose(world: World, decided?: Seat, action?: string): string[] {
    // A search spends most of its time here, so this makes no closure and calls no `map`.
    const { active } = world;
    const { playout } = this.#settings;
    const actions = new Array<string>(active.length);
    for (let at = 0; at < active.length; at++) {
      const seat = active[at] as Seat;
      if (seat === decided) actions[at] = action as string;
      else if (playout) actions[at] = ask(playout, world, seat, this.#rng);
      else if (this.#policy) actions[at] = this.#policy.choose(world, seat, active.length === 1);
      else actions[at] = pick(world.legalActions(seat), this.#rng);
    }
    return actions;
  }

  /** Plays the world in hand out, and gives its worth to each seat. */
  finish(world: World): readonly number[] {
    const { evaluate } = this.#settings;
    let estimate: readonly number[] | null = null;
    for (;;) {
      if (evaluate && !world.outcome) estimate = evaluate(world) ?? null;
      if (estimate !== null || !this.goesOn(world)) break;
      this.step(world, this.choose(world));
    }
    const { outcome } = world;
    if (!outcome && this.#standings?.hasDealt)
      estimate = this.#standings.worth(world.view(null), this.seats);
    const values = this.#valuesOf(outcome, estimate);
    for (const [seat, results] of this.#results.entries()) results.add(values[seat] as number);
    this.#policy?.learn(values);
    this.#policy?.begin();
    this.#standings?.watched();
    this.#steps = 0;
    return values;
  }

  #valuesOf(outcome: Outcome | null, estimate: readonly number[] | null): readonly number[] {
    const { seats } = this;
    const values = outcome ? payoffs(outcome, seats) : estimate;
    if (values === null) {
      if (++this.#unended % UNENDED_BEFORE_DOUBLING === 0) {
        this.#horizon = this.#settings.horizon ?? Math.min(2 * this.#horizon, LAST_HORIZON);
      }
      return this.#results.map((tally) => (this.#hasScores ? tally.mean : 0));
    }
    this.#unended = 0;
    this.#hasScores ||= outcome?.scores !== undefined;
    if (!(values.length >= seats && values.every(Number.isFinite))) {
      const name = outcome ? "An outcome's scores" : "An evaluation";
      new InputReader(values, name).refuse("must be a finite number for each seat");
    }
    if (this.#hasScores || !outcome) return values;
    // `**` may round differently on another machine.
    let discount = 1;
    for (let step = 0; step < this.#steps; step++) discount *= DISCOUNT;
    return values.map((value) => value * discount);
  }
}

function ask(bot: Bot<GameTypes>, world: World, seat: Seat, rng: Rng): string {
  return bot.choose({
    seat,
    rng,
    view: () => world.view(seat),
    legalActions: () => world.legalActions(seat),
    prompts: () => world.prompts?.(seat) ?? [],
  });
}
