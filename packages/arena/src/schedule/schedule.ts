import { createHmac } from "node:crypto";
import { circles } from "./circles";

/** Every pair plays this many games before any plays more, so that an unfinished table is fair. */
const GAMES_A_VISIT = 10;

/** One game of a contest, before it is played. */
export interface Fixture {
  readonly number: number;
  readonly seed: string;
  /** In seat order. */
  readonly names: readonly string[];
}

/** All the games of a contest. */
export interface Schedule {
  readonly size: number;
  fixture(number: number): Fixture;
  /** In the order of play. */
  fixtures(): Generator<Fixture>;
}

/** Who takes which side in each game. */
interface Design {
  readonly size: number;
  /** The games of one round share a seed in duplicate, as in bridge. */
  game(number: number): [round: number, bySide: readonly string[]];
  /** The games' numbers, in the order of play. */
  order(): Iterable<number>;
}

interface Terms {
  /** For each seat, the number of its side, all of whose seats one bot takes. */
  readonly sides: readonly number[];
  /** How often each pair meets. */
  readonly games: number;
  readonly seed: string;
  readonly duplicate: boolean;
  /** Of the folder that is being resumed. Format 1 did not hash duplicate seeds. */
  readonly format?: number | undefined;
}

export function scheduleOf(bots: readonly string[], terms: Terms): Schedule {
  const { sides, games, seed, duplicate, format } = terms;
  const count = new Set(sides).size;
  const design = count === 2 ? roundRobin(bots, games) : rotation(bots, count, games);
  const fixture = (number: number): Fixture => {
    const [round, bySide] = design.game(number);
    const names = sides.map((side) => bySide[side] as string);
    const label = duplicate ? `${seed}/${round}` : String(number);
    const hash = createHmac("sha256", seed).update(label).digest("hex").slice(0, 32);
    return { number, seed: duplicate && format === 1 ? label : hash, names };
  };
  function* fixtures(): Generator<Fixture> {
    for (const number of design.order()) yield fixture(number);
  }
  return { size: design.size, fixture, fixtures };
}

function roundRobin(names: readonly string[], games: number): Design {
  const pairs = names.flatMap((a, index) => names.slice(index + 1).map((b) => [a, b] as const));
  const size = pairs.length * games;
  return {
    size,
    game(number): [number, string[]] {
      const [a, b] = pairs[Math.floor((number - 1) / games)] as [string, string];
      const leg = (number - 1) % games;
      return [Math.floor(leg / 2), leg % 2 ? [b, a] : [a, b]];
    },
    *order(): Generator<number> {
      for (let from = 0; from < games; from += GAMES_A_VISIT) {
        const to = Math.min(games, from + GAMES_A_VISIT);
        for (let before = 0; before < size; before += games) {
          for (let leg = from; leg < to; leg++) yield before + leg + 1;
        }
      }
    },
  };
}

/**
 * In each round the bots stand in a circle, and the table moves round it one place a game, so that
 * each bot has each seat once. With fewer bots than seats, a bot has several seats in a game.
 */
function rotation(names: readonly string[], seats: number, games: number): Design {
  const count = names.length;
  const isWholeField = seats === 1 || seats >= count;
  // How often a pair meets in a round, on average.
  const meetingsARound =
    seats === 1 ? 1 : isWholeField ? count : (seats * (seats - 1)) / (count - 1);
  // A little less, so that the rounding of a fraction cannot add a round.
  const size = count * Math.ceil(games / meetingsARound - 1e-9);
  let rounds = circles(count, seats);
  let circle: number[] = [];
  let latest = -1;
  return {
    size,
    game(number): [number, string[]] {
      const round = Math.floor((number - 1) / count);
      if (round < latest) [rounds, latest] = [circles(count, seats), -1];
      for (; latest < round; latest++) circle = rounds.next().value;
      const at = (seat: number): string =>
        names[circle[(number - 1 + seat) % count] as number] as string;
      return [round, Array.from({ length: seats }, (_, seat) => at(seat))];
    },
    *order(): Generator<number> {
      for (let number = 1; number <= size; number++) yield number;
    },
  };
}
