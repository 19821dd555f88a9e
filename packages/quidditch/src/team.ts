import { createRng, InputReader, type Rng, type Success } from "@games/core";
import { Beater, Chaser, Keeper, memberOf, Player, Seeker } from "./players";
import { mapRoster, readRoster } from "./roster";
import { isGoal, SNITCH_POINTS } from "./scoring";
import type { FullMember, FullRoster, Roster, TeamView } from "./types";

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

  /** Takes whatever `roster` leaves out from the defaults. A {@link Player} in it plays as it is. */
  constructor(roster?: Roster) {
    const team = readTeam(new InputReader(roster, "The roster"), "Team");
    this.name = team.name;
    this.keeper = asPlayer(team.keeper, Keeper);
    this.seeker = asPlayer(team.seeker, Seeker);
    this.chasers = team.chasers.map((each) => asPlayer(each, Chaser)) as [Chaser, Chaser, Chaser];
    this.beaters = team.beaters.map((each) => asPlayer(each, Beater)) as [Beater, Beater];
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
    const succeeds = (player: Success): boolean => player.isSuccessful(rng);
    // Records depend on this order of draws.
    const save = succeeds(this.keeper);
    const beaters = this.beaters.filter(succeeds);
    const chasers = this.chasers.filter(succeeds);
    const snitch = succeeds(this.seeker);
    const goal = isGoal(Number(save), beaters.length, chasers.length);
    if (goal) this.#setGoal();
    this.#snitch ||= snitch;
    return { save, beaters, chasers, goal, snitch };
  }

  /** The team and its standing, as detached JSON. */
  view(): TeamView {
    const { name, keeper, seeker, chasers, beaters } = mapRoster(this, memberOf);
    const { goals, snitch, score } = this;
    return { name, keeper, seeker, chasers, beaters, goals, snitch, score };
  }

  /** The name and the score, such as "Owls 153". */
  toString(): string {
    return `${this.name} ${this.score}`;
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

/** A roster, or the name and the players of a {@link Team}, whose goals stay behind. */
export function readTeam(team: InputReader, defaultName: string): FullRoster {
  if (!(team.value instanceof Team)) return readRoster(team, defaultName);
  if (team.value.play !== Team.prototype.play) {
    team.refuse("has its own play, but only a team's name and players are taken over");
  }
  return mapRoster(team.value, (player) => player);
}

function asPlayer(member: FullMember, Role: new (member: FullMember) => Player): Player {
  return member instanceof Player ? member : new Role(member);
}
