import { expect, test } from "vitest";
import { failure, many } from "./games.fixture";
import { battleshipRules } from "./index";

const { parseOptions } = battleshipRules;
const brief = ({ fleet, ...rest }) => ({ ...rest, fleet: fleet.map(({ length }) => length) });

test.each([
  [undefined, [5, 4, 3, 2, 1], false, "turns"],
  ["standard", [5, 4, 3, 2, 1], false, "turns"],
  ["classic", [5, 4, 3, 3, 2], true, "turns"],
  ["sea-battle", [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false, "streak"],
])("the preset %s", (preset, fleet, touching, mode) => {
  expect(brief(parseOptions({ preset }))).toEqual({ width: 10, height: 10, fleet, touching, mode });
});

test.each([{ width: 26 }, { height: 8 }, { fleet: [2] }, { touching: false }, { mode: "salvo" }])(
  "%j overrides the preset, and nothing else",
  (override) => {
    const classic = brief(parseOptions({ preset: "classic" }));
    expect(brief(parseOptions({ preset: "classic", ...override }))).toEqual({
      ...classic,
      ...override,
    });
  },
);

test("a ship has its own name, or is named after its length", () => {
  const { fleet } = parseOptions({ fleet: [{ name: "<Żaba>", length: 2 }, 3, 6] });
  expect(fleet.map(({ name }) => name)).toEqual(["<Żaba>", "Cruiser", "Ship of 6"]);
});

test("options are detached from the input, frozen, and read back as themselves", () => {
  const input = { fleet: [{ name: "Tug", length: 2 }] };
  const options = parseOptions(input);
  input.fleet[0].length = 9;
  expect(options.fleet[0].length).toBe(2);
  expect([options, options.fleet, options.fleet[0]].every(Object.isFrozen)).toBe(true);
  expect(parseOptions(JSON.parse(JSON.stringify(options)))).toEqual(options);
});

test.each(
  [
    ...[1, 27, 9.5, Number.NaN, "10", null].map((width) => [{ width }, "width"]),
    [{ height: 1e9 }, "height"],
    [{ preset: "toString" }, "preset"],
    [{ mode: "Salvo" }, "mode"],
    [{ touching: "no" }, "touching"],
    [{ size: 10 }, "size"],
    [JSON.parse('{ "__proto__": { "width": 5 } }'), "__proto__"],
    ...[[], null, "54321", many(101, 1), Array(1e8)].map((fleet) => [{ fleet }, "fleet"]),
    ...[0, 27, 2.5, "3", null, [3]].map((ship) => [{ fleet: [2, ship] }, "fleet.1"]),
    [{ fleet: [{ length: 2 }] }, "fleet.0.name"],
    [{ fleet: [{ name: "x".repeat(41), length: 2 }] }, "fleet.0.name"],
    [{ fleet: [{ name: "Tug" }] }, "fleet.0.length"],
    [{ fleet: [{ name: "Tug", length: 2, guns: 1 }] }, "fleet.0.guns"],
  ].map(([input, path]) => ({ input: () => input, path })),
)("a wrong $path is refused by name (%#)", ({ input, path }) => {
  expect(() => parseOptions(input())).toThrow(failure("bad-options", { path }));
});

test.each([null, 7, "classic", []].map((input) => [input]))(
  "%j is not a set of options",
  (input) => {
    expect(() => parseOptions(input)).toThrow(/^The options must be an object/);
  },
);

test("a ship that is longer than the board is named, and the fleet is not called crowded", () => {
  expect(parseOptions({ width: 2, fleet: [10] }).fleet).toHaveLength(1);
  expect(() => parseOptions({ width: 2, fleet: [2, 11] })).toThrow(
    failure("bad-options", {
      path: "fleet.1",
      message: "fleet.1 is too long: a ship of 11 does not fit on 2 by 10.",
    }),
  );
});

test.each([
  [{ fleet: many(25, 1) }, { fleet: many(26, 1) }],
  [
    { fleet: many(100, 1), touching: true },
    { fleet: [...many(99, 1), 2], touching: true },
  ],
  [
    { width: 5, height: 5, fleet: [3, 3, 3] },
    { width: 4, height: 4, fleet: [3, 3, 3] },
  ],
  // No tiling of 10 by 10 by ships of 4 exists, although the area is right.
  [
    { fleet: many(24, 4), touching: true },
    { fleet: many(25, 4), touching: true },
  ],
])("a fleet that just fits is accepted, and one that does not is refused (%#)", (fits, crowded) => {
  expect(parseOptions(fits).fleet).toHaveLength(fits.fleet.length);
  expect(() => parseOptions(crowded)).toThrow(/^fleet is too crowded/);
});
