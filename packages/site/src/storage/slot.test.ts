import { battleshipBots, battleshipRules } from "@games/battleship";
import { catchBots, catchRules } from "@games/catch";
import { isGameError } from "@games/core";
import { moonchessBots, moonchessRules } from "@games/moonchess";
import { quidditchRules } from "@games/quidditch";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { FUZZ, mistyped } from "../fuzz.fixture";
import { parseSave, SavedGame } from "../play/saved-game";
import golden from "./fixtures/format-1.json";
import { Slot } from "./slot";

const seats = ["first", "second"];
const GAMES = {
  battleship: { rules: battleshipRules, seats, bots: battleshipBots },
  catch: { rules: catchRules, seats, bots: catchBots },
  moonchess: { rules: moonchessRules, seats, bots: moonchessBots },
  quidditch: { rules: quidditchRules, seats: [], bots: {} },
};

afterEach(() => vi.unstubAllGlobals());

function slotOn(text, parse = (data) => data) {
  const shelf = { text };
  vi.stubGlobal("localStorage", {
    getItem: (key) => (key === "games:drafts" ? null : shelf.text),
    setItem: (_, value) => Object.assign(shelf, { text: value }),
    removeItem: () => Object.assign(shelf, { text: null }),
  });
  return { shelf, slot: new Slot("key", "value", parse) };
}

test.each(Object.keys(GAMES))("a game of %s in format 1 is written again in format 2", (game) => {
  const { shelf } = slotOn(JSON.stringify(golden[game]));
  vi.stubGlobal("addEventListener", () => {});
  const saved = new SavedGame({ ...GAMES[game], form: { fill: () => ({}) } });
  saved.start(saved.value.sitters, { record: saved.value.record() });
  const marks = { takenOver: true, chosenSeed: false, hinted: [] };
  expect(JSON.parse(shelf.text)).toEqual({ format: 2, data: { ...golden[game].data, marks } });
  expect(new SavedGame(GAMES[game]).value.marks).toEqual(marks);
});

test("a slot neither writes over nor discards what another tab has stored since", () => {
  const { shelf, slot } = slotOn("damaged");
  slot.read();
  shelf.text = '{"format":1,"data":"theirs"}';
  expect(slot.write("ours")).toBe(false);
  slot.discard();
  expect(slot.read()).toBe("theirs");
  expect(slot.write("ours")).toBe(true);
});

test.each(Object.keys(GAMES))(
  "a damaged game of %s is read, or refused plainly and kept",
  (game) => {
    const crashes = [];
    function parse(data) {
      try {
        return parseSave(GAMES[game], data);
      } catch (error) {
        if (!isGameError(error)) crashes.push(error);
        throw error;
      }
    }
    const texts = fc.oneof(
      { arbitrary: mistyped(JSON.stringify(golden[game])), weight: 2 },
      { arbitrary: withOneValueReplaced(golden[game]), weight: 3 },
      { arbitrary: fc.json(), weight: 1 },
    );
    const readsOrKeeps = fc.property(texts, (text) => {
      const { shelf, slot } = slotOn(text, parse);
      const table = slot.read();
      expect(crashes).toEqual([]);
      expect(slot.write("new")).toBe(table !== undefined);
      if (table) expect(table.record().game).toBe(game);
      else expect(shelf.text).toBe(text);
    });
    fc.assert(readsOrKeeps, FUZZ);
  },
);

/** Valid JSON gets further into the reader than a typo does. */
function withOneValueReplaced(stored) {
  const junk = fc.oneof(fc.constantFrom(null, -1, 1e9, "", "constructor", [], {}), fc.jsonValue());
  let values = 0;
  JSON.stringify(stored, (_, value) => ++values && value);
  return fc.tuple(fc.nat(values - 1), junk).map(([place, replacement]) => {
    let index = 0;
    return JSON.stringify(stored, (_, value) => (index++ === place ? replacement : value));
  });
}
