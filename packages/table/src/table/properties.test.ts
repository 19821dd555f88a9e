import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { createRng, pick, replay } from "@games/core";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { expect, test } from "vitest";
import { auction, race, refusalOf, tug } from "../games.fixture";
import { Playback } from "../playback";
import { Table } from "../table";

const clock = { initial: 4000, increment: 100 };
const json = (value) => JSON.parse(JSON.stringify(value));

/** Mostly what a player would do, and now and then anything at all. */
function randomEntry(table, seats, at, rng) {
  const anyone = rng.int(seats);
  const seat = table.waitingFor.length > 0 && rng.int(8) > 0 ? pick(table.waitingFor, rng) : anyone;
  const { legalActions, revision, isPaused, offer } = table.observe(seat);
  const kind = rng.int(100);
  if (table.outcome || kind < 2) return { type: "undo", at, to: pick([undefined, 1], rng) };
  if (isPaused && kind < 60) return { type: "resume", at, after: pick([0, 200], rng) };
  if (offer && kind < 60) return { type: "answer", at, seat: anyone, accept: rng.int(3) > 0 };
  if (kind < 4) return { type: "resign", at, seat: anyone };
  if (kind < 6) return { type: "pause", at };
  if (kind < 14) return { type: "offer", at, seat: anyone, kind: pick(["draw", "takeback"], rng) };
  if (kind < 40) return { type: "time", at };
  const action = pick(legalActions.length > 0 ? legalActions : ["none"], rng);
  return { type: "act", at, seat, action, revision: Math.max(0, revision - (rng.int(9) >> 3)) };
}

/** What no observation may do. */
function brokenPromises({ seat, legalActions, waitingFor, left, log, outcome }) {
  const isRivalsDeal = (event) => event.type === "dealt" && event.seat !== seat;
  return [
    legalActions.length > 0 !== waitingFor.includes(seat) && "actions out of turn, or none in turn",
    waitingFor.some((waiting) => outcome || left.includes(waiting)) && "a wait without end",
    log.some(({ events }) => events.some(isRivalsDeal)) && "a rival's deal",
  ].filter(Boolean);
}

test.each([
  ["Battleship", battleshipGame, { clock, options: { width: 4, height: 4, fleet: [2, 1] } }],
  ["Catch", catchGame, { options: { size: 7, hidden: 3 } }],
  ["Catch without glide", catchGame, { options: { size: 7, glide: false }, bots: [null, "easy"] }],
  ["Moonchess", moonchessGame, { clock }],
  ["Quidditch", quidditchGame, {}],
  ["an auction of four", auction, { clock, options: { seats: 4 } }],
  ["a race of three", race, { clock, options: { seats: 3 } }],
  ["a tug of three", tug, {}],
])("random entries at %s keep the table's promises", { tags: "slow" }, (_, game, setup) => {
  let refused = 0;
  let steps = 0;
  for (let seed = 0; seed < 4; seed++) {
    const rng = createRng(seed);
    const table = new Table(game, { ...setup, seed });
    const seats = [...table.setup.names.keys()];
    const everyone = [...seats, null];
    const look = (at) => {
      const observations = everyone.map((seat) => at.observe(seat));
      const { revision, step, deadline } = at;
      return {
        observations,
        state: { revision, step, deadline, text: JSON.stringify(observations) },
      };
    };
    const entries = [];
    let { state: before } = look(table);
    for (let at = 0; entries.length < 120; at += rng.int(400)) {
      const entry = randomEntry(table, seats.length, at, rng);
      const refusal = refusalOf(table, entry);
      const { observations, state } = look(table);
      if (refusal !== null) {
        refused++;
        expect(state).toEqual(before);
        continue;
      }
      entries.push(json(entry));
      steps += Math.max(0, state.step - before.step);
      expect(state.revision).toBe(before.revision + Number(state.text !== before.text));
      before = state;
      expect(observations.flatMap(brokenPromises)).toEqual([]);
      const isStuck = table.waitingFor.length === 0 && table.deadline === null;
      expect(isStuck).toBe(table.outcome !== null || (isStuck && observations[0].isPaused));
      if (entries.length % 30 > 0) continue;

      const rebuilt = new Table(game, json(table.setup));
      for (const stored of entries) rebuilt.apply(stored);
      expect(look(rebuilt).state).toEqual(state);
      const record = json(table.record());
      expect(record.format).toBe(record.left || record.end?.scores ? 2 : 1);
      const playback = new Playback(game, record);
      playback.seek(Infinity);
      for (const observation of observations) {
        const { seat, view, log, outcome, left } = observation;
        expect(json(observation)).toStrictEqual(observation);
        expect(replay(game.rules, record).view(seat)).toEqual(view);
        expect(playback.observe(seat)).toMatchObject({ view, log, outcome, left });
      }
      if (setup.options?.glide === false) {
        expect(record.steps.filter((tick) => !tick.includes("none"))).toEqual([]);
      }
    }
  }
  expect(Math.min(refused, steps)).toBeGreaterThan(20);
});
