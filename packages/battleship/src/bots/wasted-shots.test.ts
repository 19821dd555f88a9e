import { Session } from "@games/core";
import { describe, expect, test } from "vitest";
import { playOn } from "../games.fixture";
import { battleshipBots, battleshipRules } from "../index";
import { distance, placesOf } from "../model.fixture";

/** For each ship, the places over each square. */
function placesOver(options) {
  return options.fleet.map(({ length }) => {
    const over = {};
    for (const place of placesOf(options, length)) {
      for (const cell of place) over[cell] = [...(over[cell] ?? []), place];
    }
    return over;
  });
}

/** The squares on which some ship afloat could lie, taken alone, by the plain model of the rules. */
function roomFor({ options, shots, afloat }, seat, places) {
  const fired = shots[seat];
  const misses = fired.filter(({ result }) => result === "miss").map(({ cell }) => cell);
  const hits = fired.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  const wrecks = fired
    .filter(({ result }) => result === "sunk")
    .flatMap((sinking) => {
      const { cell, ship } = sinking;
      const earlier = fired.slice(0, fired.indexOf(sinking));
      const wasHit = (part) => earlier.some((shot) => shot.cell === part && shot.result === "hit");
      const lines = places[ship][cell].filter((place) =>
        place.every((part) => part === cell || wasHit(part)),
      );
      return lines[0].filter((part) => lines.every((line) => line.includes(part)));
    });
  const isAllowed = (place) =>
    place.every((cell) => !misses.includes(cell) && !wrecks.includes(cell)) &&
    (options.touching ||
      hits.every((hit) => place.includes(hit) || place.every((cell) => distance(cell, hit) > 1)));
  return (cell) => afloat[1 - seat].some((ship) => places[ship][cell].some(isAllowed));
}

describe.each(["normal", "hard", "expert"])("%s", (name) => {
  test.each([
    { preset: "standard" },
    { preset: "classic" },
    { preset: "sea-battle" },
    { preset: "classic", touching: false, mode: "salvo" },
    { width: 7, height: 7, fleet: [4, 3, 3, 2], touching: true, mode: "salvo" },
  ])("never fires where no ship has room in %j", (options) => {
    const bot = battleshipBots[name]();
    const places = placesOver(battleshipRules.parseOptions(options));
    for (let seed = 0; seed < 8; seed++) {
      const session = new Session(battleshipRules, { seed, options });
      // Random shots first leave several ships wounded at once.
      playOn(session, battleshipBots.easy(), () => session.revision >= 2 + 6 * (seed % 8));
      while (!session.outcome) {
        const turn = session.turn(session.active[0]);
        const cell = bot.choose(turn);
        const hasRoom = roomFor(turn.view(), turn.seat, places);
        // A salvo must be fired in full, even when every square with room is called.
        if (!hasRoom(cell))
          expect(turn.legalActions().filter(hasRoom), `${cell}, seed ${seed}`).toEqual([]);
        session.step(cell);
      }
    }
  });
});
