import { createRng, type GameTypes, type Player, type Seat, Session } from "@games/core";
import type { Decision } from "@games/core/internal";
import { Failure } from "../errors";
import type { Settings } from "./settings";

/** One game, in which bots and chance play on until a learner must decide. */
export class Episode {
  readonly session: Session<GameTypes>;
  readonly learners: readonly Seat[];
  /** By seat, for the learners who must decide now. */
  readonly decisions: (Decision | undefined)[] = [];
  /** By seat, the progress that has been rewarded. */
  readonly paid: number[] = [];
  /** How many of the environment's steps it has had. */
  steps = 0;
  readonly #settings: Settings;
  readonly #bots: Player<GameTypes>[] = [];
  /** By seat, the actions for the coming step. Until it is played, nobody sees them. */
  readonly #chosen: (string | undefined)[] = [];

  constructor(settings: Settings, seed: string) {
    const { game, options, seat, seats } = settings;
    this.#settings = settings;
    this.session = new Session(game.rules, { seed, options });
    this.learners =
      seat === "all"
        ? [...Array(seats).keys()]
        : [seat === "random" ? createRng(`seat ${seed}`).int(seats) : seat];
  }

  get isOver(): boolean {
    return this.session.outcome !== null || this.steps >= this.#settings.maxSteps;
  }

  /** Takes one of the numbers that are open to the seat. */
  pick(seat: Seat, number: number): void {
    this.#chosen[seat] = this.decisions[seat]?.pick(number);
    if (this.#chosen[seat] !== undefined) this.decisions[seat] = undefined;
  }

  /** Plays on. It gives a promise only if a bot does, as waiting would cost more than a move. */
  advance(): Promise<void> | undefined {
    const { session, learners } = this;
    const chosen = this.#chosen;
    while (!session.outcome) {
      const { active } = session;
      let isWaiting = false;
      for (const seat of active) {
        if (chosen[seat] !== undefined || !learners.includes(seat)) continue;
        this.decisions[seat] ??= this.#decide(seat);
        isWaiting = true;
      }
      if (isWaiting) return undefined;
      for (const seat of active) {
        if (chosen[seat] !== undefined) continue;
        this.#bots[seat] ??= this.#settings.createBot();
        const answer = this.#bots[seat].choose(session.turn(seat));
        if (typeof answer !== "string") return this.#advanceAfter(seat, answer);
        chosen[seat] = answer;
      }
      session.step(...active.map((seat) => chosen[seat] as string));
      for (const seat of active) chosen[seat] = undefined;
    }
    return undefined;
  }

  async #advanceAfter(seat: Seat, answer: Promise<string>): Promise<void> {
    this.#chosen[seat] = String(await answer);
    return this.advance();
  }

  #decide(seat: Seat): Decision {
    const { session } = this;
    const prompts = session.prompts(seat);
    const decision = this.#settings.encoder.decide(
      { prompts, legalActions: prompts.length > 0 ? [] : session.legalActions(seat) },
      (action) => session.check(seat, action) === null,
    );
    if (decision.open.length > 0) return decision;
    const [first] = session.legalActions(seat);
    throw new Failure(`The encoding's actions lack all that is legal now, such as "${first}".`);
  }
}
