import { assertStep, createRng, type Engine, type Outcome, type Rng, type Seat } from "@games/core";
import { readSetup } from "./options";
import { memberOf, type Player } from "./players";
import { mapRoster } from "./roster";
import { winnerOf } from "./scoring";
import { Team, type TeamRound } from "./team";
import type {
  MatchResult,
  QuidditchEvent,
  QuidditchSetup,
  QuidditchTypes,
  QuidditchView,
} from "./types";

/**
 * Two teams, playing round by round until the snitch is found or the rounds run out.
 *
 * @example
 * ```ts
 * import { Match } from "@games/quidditch";
 *
 * const { winner, teams } = new Match().start();
 * console.log(teams.map((team) => `${team.name} ${team.score}`).join(", "));
 * console.log(winner === null ? "A draw." : `${teams[winner]?.name} wins.`);
 * ```
 */
export class Match implements Engine<QuidditchTypes> {
  readonly #rounds: number;
  readonly #teams: readonly [Team, Team];
  #round = 0;

  /** Creates the two teams. A {@link Team} that is given lends its name and players, and is not changed. */
  constructor(setup?: QuidditchSetup) {
    const { rounds, home, away } = readSetup(setup);
    this.#rounds = rounds;
    this.#teams = [new Team(home), new Team(away)];
  }

  /** Always empty: chance decides everything. */
  get active(): readonly Seat[] {
    return [];
  }

  /** How the match ended (`"snitch"` or `"rounds"`), or `null` while it goes on. */
  get outcome(): Outcome | null {
    const [home, away] = this.#teams;
    const found = home.snitch || away.snitch;
    if (!found && this.#round < this.#rounds) return null;
    const winner = winnerOf(home.snitch, away.snitch, home.goals - away.goals);
    return { winner, reason: found ? "snitch" : "rounds" };
  }

  /** Plays whatever is left of the match. Without `rng`, the match is unseeded. */
  start(rng: Rng = createRng(), emit?: (event: QuidditchEvent) => void): MatchResult {
    while (!this.outcome) this.step([], rng, emit);
    return { ...this.outcome, round: this.#round, teams: this.view().teams };
  }

  /** Always empty. */
  legalActions(_seat: Seat): readonly never[] {
    return [];
  }

  /** No action is ever legal. */
  check(_seat: Seat, _action: never): QuidditchTypes["fault"] {
    return this.outcome ? "game-over" : "not-your-turn";
  }

  /** Plays one round, always for both teams. `actions` is empty. */
  step(actions: readonly never[], rng: Rng, emit?: (event: QuidditchEvent) => void): void {
    assertStep(this, actions);
    const home = this.#teams[0].play(rng);
    const away = this.#teams[1].play(rng);
    this.#round++;
    if (!emit) return;
    this.#report(0, home, emit);
    this.#report(1, away, emit);
  }

  /** The whole match, which is the same for every seat. */
  view(_seat?: Seat | null): QuidditchView {
    return {
      round: this.#round,
      rounds: this.#rounds,
      teams: [this.#teams[0].view(), this.#teams[1].view()],
      outcome: this.outcome,
    };
  }

  /** An independent copy, with the same players. */
  clone(): Match {
    const [home, away] = this.#teams;
    return new Match({ rounds: this.#rounds, home, away }).resume(this.view());
  }

  /** Such as "Home 154, Away 3 after round 26". */
  toString(): string {
    return `${this.#teams.join(", ")} after round ${this.#round}`;
  }

  /** @internal */
  resume({ round, teams }: QuidditchView): this {
    this.#round = round;
    this.#teams[0].resume(teams[0]);
    this.#teams[1].resume(teams[1]);
    return this;
  }

  #report(seat: 0 | 1, played: TeamRound, emit: (event: QuidditchEvent) => void): void {
    const { keeper, seeker, goals } = this.#teams[seat];
    const round = this.#round;
    const credit = (type: Exclude<QuidditchEvent["type"], "goal">, player: Player): void =>
      emit({ type, round, seat, player: memberOf(player) });
    if (played.save) credit("save", keeper);
    for (const beater of played.beaters) credit("block", beater);
    for (const chaser of played.chasers) credit("attack", chaser);
    if (played.goal) {
      emit({ type: "goal", round, seat, chasers: played.chasers.map(memberOf), goals });
    }
    if (played.snitch) credit("snitch", seeker);
  }
}

/** The match that a view shows. */
export function matchFrom(view: QuidditchView): Match {
  const [home, away] = view.teams.map((team) => mapRoster(team, memberOf));
  return new Match({ rounds: view.rounds, home, away }).resume(view);
}
