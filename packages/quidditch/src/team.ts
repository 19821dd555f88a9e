import { createRng, InputReader, type Rng } from "@games/core";
import { Beater } from "./beater";
import { Chaser } from "./chaser";
import { Keeper } from "./keeper";
import { readRoster } from "./options";
import type { Player } from "./player";
import { isGoal, SNITCH_POINTS } from "./scoring";
import { Seeker } from "./seeker";
import type { FullMember, Roster, TeamView } from "./types";

/** What a team did in one round. */
export interface TeamRound {
  /** Whether the keeper succeeded. */
  readonly save: boolean;
  /** The beaters who succeeded. */
  readonly beaters: readonly Beater[];
  /** The chasers who succeeded. */
  readonly chasers: readonly Chaser[];
  /** Whether that made a goal. */
  readonly goal: boolean;
  /** Whether the seeker succeeded. */
  readonly snitch: boolean;
}

/** Seven players and their goals. */
export class Team {
  /** The team's name. */
  readonly name: string;
  /** The keeper. */
  readonly keeper: Keeper;
  /** The seeker. */
  readonly seeker: Seeker;
  /** The three chasers. */
  readonly chasers: readonly [Chaser, Chaser, Chaser];
  /** The two beaters. */
  readonly beaters: readonly [Beater, Beater];
  #goals = 0;
  #snitch = false;

  /** Takes whatever `roster` leaves out from the defaults. */
  constructor(roster?: Roster) {
    const full = readRoster(new InputReader(roster, "The roster"), "Team");
    const { chasers, beaters } = full;
    this.name = full.name;
    this.keeper = new Keeper(full.keeper);
    this.seeker = new Seeker(full.seeker);
    this.chasers = [new Chaser(chasers[0]), new Chaser(chasers[1]), new Chaser(chasers[2])];
    this.beaters = [new Beater(beaters[0]), new Beater(beaters[1])];
  }

  /** Goals so far. */
  get goals(): number {
    return this.#goals;
  }

  /** Whether the seeker has found the snitch. */
  get snitch(): boolean {
    return this.#snitch;
  }

  /** A point for each goal, and 150 for the snitch. */
  get score(): number {
    return this.#goals + (this.#snitch ? SNITCH_POINTS : 0);
  }

  /** Plays a round, in which every player is tried once. Without `rng`, the round is unseeded. */
  play(rng: Rng = createRng()): TeamRound {
    // Records depend on this order of draws.
    const save = this.keeper.isSuccessful(rng);
    const beaters = this.beaters.filter((beater) => beater.isSuccessful(rng));
    const chasers = this.chasers.filter((chaser) => chaser.isSuccessful(rng));
    const snitch = this.seeker.isSuccessful(rng);
    const goal = isGoal(Number(save), beaters.length, chasers.length);
    if (goal) this.#setGoal();
    this.#snitch ||= snitch;
    return { save, beaters, chasers, goal, snitch };
  }

  /** The team and its standing, as detached JSON. */
  view(): TeamView {
    const { chasers, beaters } = this;
    return {
      name: this.name,
      keeper: memberOf(this.keeper),
      seeker: memberOf(this.seeker),
      chasers: [memberOf(chasers[0]), memberOf(chasers[1]), memberOf(chasers[2])],
      beaters: [memberOf(beaters[0]), memberOf(beaters[1])],
      goals: this.#goals,
      snitch: this.#snitch,
      score: this.score,
    };
  }

  /** @internal */
  resume({ goals, snitch }: TeamView): void {
    this.#goals = goals;
    this.#snitch = snitch;
  }

  #setGoal(): void {
    this.#goals++;
  }
}

export function memberOf({ name, number, chance }: Player): FullMember {
  return { name, number, chance };
}
