import { parseOptions } from "./options";
import { isGoal, winnerOf } from "./scoring";
import type { FullMember, FullRoster, QuidditchSetup } from "./types";

/** How a match is likely to end. `home`, `away` and `draw` add up to 1. */
export interface MatchOdds {
  /** The chance that home wins. */
  readonly home: number;
  /** The chance that away wins. */
  readonly away: number;
  /** The chance of a draw. */
  readonly draw: number;
  /** The expected number of rounds. */
  readonly meanRounds: number;
}

// Leads less likely than this are dropped from the two ends of their distribution. Each round adds
// two leads, so under 1e-19 is ever lost, and 10,000 rounds track about 1,400 leads, not 20,001.
const NEGLIGIBLE = 1e-24;

/**
 * The exact odds of a match with these options, right to 1e-9. It samples nothing, but carries the
 * distribution of home's lead in goals from round to round.
 *
 * @throws A `bad-options` error, also for a player with an `isSuccessful` of its own.
 *
 * @example
 * ```ts
 * import { matchOdds } from "@games/quidditch";
 *
 * const odds = matchOdds({ home: { seeker: { chance: 0.1 } } });
 * console.log(odds.home.toFixed(3)); // => 0.664
 * ```
 */
export function matchOdds(options?: QuidditchSetup): MatchOdds {
  const { rounds, home, away } = parseOptions(options);
  const nextRound = leadsByRound(rounds, goalChance(home), goalChance(away));
  // The log of the chance that a round has no snitch. Multiplying `1 - chance` 10,000 times instead
  // would put the mean out by more than 1e-9 for a weak seeker.
  const miss = Math.log1p(-home.seeker.chance) + Math.log1p(-away.seeker.chance);
  // The sum of a geometric series: each round is reached if all before it had no snitch.
  const meanRounds = miss === 0 ? rounds : Math.expm1(rounds * miss) / Math.expm1(miss);
  const odds = { home: 0, away: 0, draw: 0 };
  // The snitch is independent of the goals, so their chances simply multiply.
  let reached = 1;
  for (let round = 1; round <= rounds && reached > NEGLIGIBLE; round++) {
    const leads = nextRound();
    for (const homeSnitch of [true, false]) {
      for (const awaySnitch of [true, false]) {
        if (!homeSnitch && !awaySnitch && round < rounds) continue;
        const chance = chanceOf(home.seeker, homeSnitch) * chanceOf(away.seeker, awaySnitch);
        leads.forEach((leadChance, index) => {
          // Behind, level and ahead stand for leads of -1, 0 and 1.
          const winner = winnerOf(homeSnitch, awaySnitch, index - 1);
          const result = winner === null ? "draw" : winner === 0 ? "home" : "away";
          odds[result] += reached * chance * leadChance;
        });
      }
    }
    reached = Math.exp(round * miss);
  }
  // Rounding must not carry a certain result past 1.
  const total = odds.home + odds.away + odds.draw;
  return { home: odds.home / total, away: odds.away / total, draw: odds.draw / total, meanRounds };
}

/** A function that plays one more round, and gives the chances that home is behind, level and ahead. */
function leadsByRound(rounds: number, homeGoal: number, awayGoal: number): () => number[] {
  const gain = homeGoal * (1 - awayGoal);
  const loss = awayGoal * (1 - homeGoal);
  const same = homeGoal * awayGoal + (1 - homeGoal) * (1 - awayGoal);
  // The chance of each lead in goals, from `low` to `high`. A lead of 0 has the index `level`.
  const level = rounds + 1;
  const chances = new Float64Array(2 * level + 1);
  chances[level] = 1;
  let low = level;
  let high = level;
  return () => {
    low--;
    high++;
    let below = 0;
    let behind = 0;
    let ahead = 0;
    for (let lead = low; lead <= high; lead++) {
      const here = chances[lead] as number;
      const chance = below * gain + here * same + (chances[lead + 1] as number) * loss;
      chances[lead] = chance;
      below = here;
      if (lead < level) behind += chance;
      else if (lead > level) ahead += chance;
    }
    while ((chances[low] as number) < NEGLIGIBLE) chances[low++] = 0;
    while ((chances[high] as number) < NEGLIGIBLE) chances[high--] = 0;
    return [behind, chances[level] as number, ahead];
  };
}

/** The chance that a team scores in one round. */
function goalChance({ keeper, beaters, chasers }: FullRoster): number {
  let chance = 0;
  for (const [saves, saveChance] of successes([keeper]).entries()) {
    for (const [blocks, blockChance] of successes(beaters).entries()) {
      for (const [attacks, attackChance] of successes(chasers).entries()) {
        if (isGoal(saves, blocks, attacks)) chance += saveChance * blockChance * attackChance;
      }
    }
  }
  return Math.min(chance, 1);
}

/** Entry `n` is the chance that exactly `n` of the members succeed. */
function successes(members: readonly FullMember[]): number[] {
  let counts = [1];
  for (const { chance } of members) {
    const before = [...counts, 0];
    counts = before.map((count, n) => count * (1 - chance) + (before[n - 1] ?? 0) * chance);
  }
  return counts;
}

function chanceOf({ chance }: FullMember, succeeds: boolean): number {
  return succeeds ? chance : 1 - chance;
}
