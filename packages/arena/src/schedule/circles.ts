import { createRng, shuffle } from "@games/core";

/** Up to this many bots, the usual contest has rounds enough for nearly every circle. */
const SMALL_FIELD = 6;

/** The order in which the bots stand in each round, without end. Neighbours play each other. */
export function circles(count: number, seats: number): Generator<number[], never> {
  return count <= SMALL_FIELD ? everyCircle(count) : evenCircles(count, seats);
}

/**
 * The round's number, read in the factorial base, picks each next bot, so every circle comes once
 * before any comes again. Each pick is scrambled by those before it, so that any few rounds differ.
 */
function* everyCircle(count: number): Generator<number[], never> {
  for (let round = 0; ; round++) {
    const waiting = upTo(count).slice(1);
    const circle = [0];
    for (let digits = round, base = waiting.length; base > 0; base--) {
      circle.push(...waiting.splice((digits + createRng(circle.join()).int(base)) % base, 1));
      digits = Math.floor(digits / base);
    }
    yield circle;
  }
}

/** Each next bot is the one that has least often met those whom it would play. */
function* evenCircles(count: number, seats: number): Generator<number[], never> {
  const rng = createRng(count);
  const meetings = new Float64Array(count * count);
  const pair = (a: number, b: number): number => Math.min(a, b) * count + Math.max(a, b);
  for (;;) {
    const waiting = shuffle(upTo(count), rng);
    const circle: number[] = [];
    const met = (bot: number): number => {
      const rivals = circle.slice(Math.max(0, circle.length - seats + 1));
      // A nearer neighbour shares more games.
      const games = rivals.map((rival, at) => (at + 1) * (meetings[pair(bot, rival)] as number));
      return games.reduce((sum, some) => sum + some, 0);
    };
    while (waiting.length > 0) {
      const costs = waiting.map(met);
      circle.push(...waiting.splice(costs.indexOf(Math.min(...costs)), 1));
    }
    for (const [at, bot] of circle.entries()) {
      for (let apart = 1; apart < seats; apart++) {
        const both = pair(bot, circle[(at + apart) % count] as number);
        meetings[both] = (meetings[both] as number) + seats - apart;
      }
    }
    yield circle;
  }
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
