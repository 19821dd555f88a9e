import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { connect } from "@games/client";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";
import { vi } from "vitest";
import WebSocket from "ws";
import liarsDice from "../../../../examples/liars-dice";
import { createServer } from "../index";
import { atEnd } from "./at-end.fixture";

export const GAMES = [battleshipGame, catchGame, moonchessGame, quidditchGame, liarsDice];
export const LOADER = new URL("./loader.fixture.js", import.meta.url);
export const TROUBLE = new URL("./trouble.fixture.js", import.meta.url);

/** A server in this process, which closes with the test. */
export async function serve(settings = {}, port = 0) {
  const log = [];
  const defaults = { games: GAMES, store: ":memory:", log: (event) => log.push(event) };
  const server = await createServer({ ...defaults, ...settings });
  atEnd(() => server.close());
  const url = await server.listen({ port });
  const health = async () => (await fetch(`${url}/health`)).json();
  return { server, url, log, health };
}

/** A client whose `wire` holds its frames, and can lose those that come in, or be cut. */
export function player(url, settings = {}) {
  const wire = { received: [], socket: null, isDeaf: false, url: null };
  class Tapped extends WebSocket {
    constructor(address) {
      super(wire.url ? `${wire.url.replace("http", "ws")}/socket` : address);
      wire.socket = this;
    }
    emit(event, ...values) {
      if (event === "message" && wire.isDeaf) return false;
      if (event === "message") wire.received.push(String(values[0]));
      return super.emit(event, ...values);
    }
  }
  const client = connect(url, { WebSocket: Tapped, ...settings });
  atEnd(client.close);
  function cut() {
    wire.socket.terminate();
    wire.socket.once("close", () => Object.assign(wire, { isDeaf: false }));
  }
  return Object.assign(client, { wire, cut });
}

/** Ann and Bob in a new match, through one node or two. */
export async function pair([first, second = first], rules, setup = {}) {
  const [ann, bob] = [player(first, { name: "Ann" }), player(second, { name: "Bob" })];
  const a = await ann.create(rules, { seats: ["me", "invite"], ...setup });
  const b = await bob.join(rules, a.invite);
  await until(a, () => a.status !== "waiting");
  return { ann, bob, a, b };
}

/**
 * For a server on SQLite, which reads this process's clock. Time then passes only while the process
 * runs, so that no stall ends a countdown or counts as an outage. Returns how to skip ahead.
 */
export function steadyClock() {
  const toFake = ["Date", "setTimeout", "clearTimeout"];
  vi.useFakeTimers({ toFake, shouldAdvanceTime: true, advanceTimeDelta: 5 });
  atEnd(() => void vi.useRealTimers());
  return vi.advanceTimersByTimeAsync;
}

/** Stops the clock of the guard against stalls. Each `loopForEver` uses up the limits that this returns. */
export function timeOnlyForLoops() {
  vi.useFakeTimers({ toFake: ["performance", "setInterval", "clearInterval"] });
  const loops = new BroadcastChannel("loops");
  loops.onmessage = () => vi.advanceTimersByTime(1200);
  atEnd(() => {
    loops.close();
    vi.useRealTimers();
  });
  return { stepTime: 1000, optionsTime: 1000, botTime: 1000 };
}

/** Returns how to let time pass. Postgres has a clock of its own, which must be waited for. */
export const clockOf = (store) => (store.startsWith("postgres") ? sleep : steadyClock());

/** Steers a worm. A stall of a real clock counts as an outage, after which the game is paused. */
export async function steer(match, action) {
  try {
    await match.act(action);
  } catch (error) {
    if (error.fault !== "paused") throw error;
    await sleep(100);
    await steer(match, action);
  }
}

export function until(store, isDone) {
  return new Promise((resolve) => store.subscribe((value) => isDone(value) && resolve(value)));
}

export const eventually = (check) => vi.waitFor(check, { timeout: 100_000, interval: 20 });

/** Has whoever is to act play each action, and waits until all have seen it. */
export async function play(matches, ...actions) {
  for (const action of actions) {
    const mover = matches.find(({ observation }) => observation.legalActions.length > 0);
    await mover.act(typeof action === "function" ? action(mover.observation) : action);
    const { revision } = mover.observation;
    await Promise.all(matches.map((match) => until(match, (seen) => seen.revision >= revision)));
  }
}

/** A socket that speaks the protocol by hand. */
export async function rawSocket(url, options) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket`, options);
  atEnd(() => socket.terminate());
  const answers = new Map();
  let id = 0;
  socket.on("error", () => {});
  socket.on("message", (frame) => {
    for (const [kind, id, value] of JSON.parse(frame)) {
      if (kind === "ok" || kind === "error") answers.get(id)?.({ [kind]: value ?? null });
    }
  });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  function ask(...request) {
    socket.send(JSON.stringify([++id, ...request]));
    return Promise.race([new Promise((resolve) => answers.set(id, resolve)), closed]);
  }
  const hello = (token = "a-token-of-this-test", protocol = 1) =>
    ask("hello", 0, { protocol, token, session: crypto.randomUUID().slice(0, 8) });
  return { socket, closed, ask, hello };
}
