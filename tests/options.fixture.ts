// Valid options for each game, small enough for quick games.
import { moonchessVariants } from "@games/moonchess";
import fc from "fast-check";

const some = (keys) => fc.record(keys, { requiredKeys: [], noNullPrototype: true });
const between = (min, max) => fc.integer({ min, max });

const member = some({
  name: fc.constantFrom("Ada", "Żółć", "<b>"),
  number: between(0, 99),
  chance: between(0, 10).map((tenths) => tenths / 10),
});
const roster = some({
  name: fc.constantFrom("Owls", "猫"),
  keeper: member,
  seeker: member,
  chasers: fc.tuple(member, member, member),
  beaters: fc.tuple(member, member),
});

const directions = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));
const strides = fc
  .tuple(
    fc.subarray(
      directions.filter(({ dx, dy }) => dx || dy),
      { minLength: 1 },
    ),
    between(1, 4),
  )
  .map(([ways, range]) => ways.map((way) => ({ ...way, range })));

export const OPTIONS = {
  battleship: fc.record({
    width: between(4, 6),
    height: between(5, 6),
    fleet: fc.array(between(1, 4), { minLength: 1, maxLength: 3 }),
    touching: fc.boolean(),
    mode: fc.constantFrom("turns", "streak", "salvo"),
  }),
  catch: fc
    .tuple(
      fc.record({ size: between(6, 12), maxTicks: between(1, 300) }),
      some({
        glide: fc.boolean(),
        fragile: fc.boolean(),
        hidden: between(0, 10),
        rightOfWay: between(0, 1),
      }),
    )
    .map((parts) => Object.assign(...parts)),
  moonchess: fc.record({
    variant: fc.oneof(
      fc.constantFrom(...Object.keys(moonchessVariants)),
      // The Moons shield both Stars, so no move list makes this start illegal.
      fc.record({
        start: fc.constant("s1k1s/1mmm1/5/1MMM1/S1K1S w"),
        moves: fc.record({ sun: strides, moon: strides, star: strides }),
      }),
    ),
  }),
  quidditch: some({ rounds: between(1, 60), home: roster, away: roster }),
};
