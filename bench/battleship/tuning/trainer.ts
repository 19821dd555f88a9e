import type { Rng } from "@games/core";
import { cellsUnder } from "../../../packages/battleship/src/board/clearance";
import { randomLayout } from "../../../packages/battleship/src/board/random-layout";
import { ORIGIN } from "../../../packages/battleship/src/bots/expert/open-water";
import { Shortlist } from "../../../packages/battleship/src/bots/expert/shortlist";
import { parseOptions } from "../../../packages/battleship/src/options";
import type { BattleshipOptions, BattleshipSetup } from "../../../packages/battleship/src/types";
import { Critic, OUTLOOK_SIZE, type Verdict } from "./critic";
import { type Choice, FEATURES, type Learner } from "./learner";

interface Attempt {
  readonly choice: Choice;
  readonly verdict: Verdict;
  readonly missed: boolean;
  /** With one ship left the odds are exact, so they judge a hunting shot better than its answer. */
  readonly lastShip: boolean;
}

/** Trains on random fleets of at most four ships of each length up to 5, on 10 by 10. */
export class Trainer {
  readonly critic = new Critic();
  readonly #options: BattleshipOptions;
  readonly #list: Shortlist;
  readonly #shipOn: Int8Array;
  readonly #contrasts = Array.from({ length: 100 }, () => new Float64Array(FEATURES));
  readonly #outlooks = Array.from({ length: 100 }, () => new Float64Array(OUTLOOK_SIZE));

  constructor(setup: BattleshipSetup) {
    this.#options = parseOptions(setup);
    this.#list = new Shortlist(this.#options);
    this.#shipOn = new Int8Array(this.#list.knowledge.marks.length);
  }

  /** Lets the learner sink one fleet, credits its choices, and gives the number of shots. */
  practise(learner: Learner, rng: Rng): number {
    const attempts = this.#sinkFleet(learner, rng);
    // Neighbouring shots say much the same, so the critic studies only some.
    const studied = rng.int(8);
    let misses = 0;
    for (let index = attempts.length - 1; index >= 0; index--) {
      const { choice, verdict, missed, lastShip } = attempts[index] as Attempt;
      const { outlook, before, after, luck } = verdict;
      const hunting = before !== after;
      if (missed) misses++;
      if (index % 8 === studied || (hunting && !missed && studied < 3))
        after.observe(outlook, misses);
      if (index % 8 === studied && hunting) before.observe(outlook, misses - luck);
      const cost = hunting && lastShip ? misses - luck : misses;
      if (choice.contrast) choice.policy.credit(choice.contrast, before.at(outlook) - cost);
      misses -= luck;
    }
    return attempts.length;
  }

  #sinkFleet(learner: Learner, rng: Rng): Attempt[] {
    const list = this.#list;
    const lengths = this.#options.fleet.map(({ length }) => length);
    const unhit = [...lengths];
    const attempts: Attempt[] = [];
    let hidden = lengths.reduce((sum, length) => sum + 5 ** length, 0);
    let hits = 0;
    this.#shipOn.fill(-1);
    randomLayout(this.#options, rng).forEach((placement, ship) => {
      for (const cell of cellsUnder(placement, lengths[ship] as number))
        this.#shipOn[ORIGIN + cell] = ship;
    });
    for (list.knowledge.reset(); list.knowledge.shipsAfloat > 0; ) {
      list.update();
      const choice = learner.choose(list, rng, this.#contrasts[attempts.length] as Float64Array);
      const { square } = choice;
      const ship = this.#shipOn[square] as number;
      const found = ship < 0 ? 0 : (lengths[ship] as number);
      const outlook = this.#outlooks[attempts.length] as Float64Array;
      const verdict = this.critic.judge(list, square, { hidden, found, hits }, outlook);
      attempts.push({
        choice,
        verdict,
        missed: ship < 0,
        lastShip: list.knowledge.shipsAfloat === 1,
      });
      if (ship >= 0 && unhit[ship] === found) hidden -= 5 ** found;
      const sunk = ship >= 0 && --(unhit[ship] as number) === 0;
      if (ship >= 0) hits += sunk ? 1 - found : 1;
      list.knowledge.answer(square, {
        result: sunk ? "sunk" : found ? "hit" : "miss",
        ship: sunk ? ship : undefined,
      });
    }
    return attempts;
  }
}
