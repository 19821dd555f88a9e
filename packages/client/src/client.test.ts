// What the client does by itself. With a server, it is tested in that package.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { connect, parseLink } from "./index";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const TABLE = { seat: 0, revision: 1, step: 0, log: [], waitingFor: [0], actions: ["a"], view: {} };
const ROOM = { id: "m", game: "g", status: "playing", invite: null, seats: [] };

/** A client whose sockets reach a stand-in, which greets, opens any match, and answers nothing else. */
function standIn({ url = "http://localhost:1", isUp = true } = {}) {
  const sockets = [];
  class Socket {
    sent = [];
    constructor(address) {
      sockets.push(Object.assign(this, { address }));
      setTimeout(() => (isUp ? this.onopen?.() : this.onclose?.()));
    }
    send(text) {
      const [id, type, channel] = JSON.parse(text);
      this.sent.push(JSON.parse(text));
      if (type === "hello") this.say(["ok", id, { now: 0, messageBytes: 1000 }]);
      if (type === "open")
        this.say(["table", channel, [TABLE]], ["room", channel, [ROOM]], ["ok", id]);
    }
    say(...messages) {
      queueMicrotask(() => this.onmessage?.({ data: JSON.stringify(messages) }));
    }
    close() {}
  }
  const client = connect(url, { WebSocket: Socket });
  onTestFinished(client.close);
  async function open() {
    const opening = client.open("g", "m");
    await vi.advanceTimersByTimeAsync(1);
    return opening;
  }
  return { client, sockets, open };
}

/** As Vue's: it wraps all that is not frozen, and is the `this` of getters and methods. */
function reactive(target) {
  if (typeof target !== "object" || target === null || Object.isFrozen(target)) return target;
  return new Proxy(target, {
    get: (object, key, proxy) => reactive(Reflect.get(object, key, proxy)),
  });
}

test("a match works unbound and inside a proxy, and its observation changes only with it", async () => {
  const { sockets, open } = standIn();
  const match = reactive(await open());
  const { act, subscribe } = match;
  const heard = [];
  subscribe((observation) => heard.push(observation));
  expect(match.observation).toBe(heard[0]);
  const acting = act("a");
  const [id, ...request] = sockets[0].sent.at(-1);
  expect(request).toEqual(["act", 1, "a", 1]);
  const log = [0, 0, { step: 1, events: [{ type: "a" }] }];
  sockets[0].say(["table", 1, { revision: 2, step: 1, waitingFor: [[1]], log }], ["ok", id]);
  await acting;
  expect(heard).toMatchObject([
    { legalActions: ["a"] },
    { legalActions: [], events: [{ type: "a" }] },
  ]);
  expect(heard[1].view).toBe(heard[0].view);
});

test("when the server falls silent, it calls again, reopens the match and repeats the request", async () => {
  const { client, sockets, open } = standIn();
  const match = await open();
  const connected = [];
  match.subscribe(() => connected.push(match.isConnected));
  const acting = match.act("a");
  await vi.advanceTimersByTimeAsync(6500);
  const [first, second] = sockets.map(({ sent }) => sent);
  expect(second.map(([, type]) => type)).toEqual(["hello", "open", "act", "ping"]);
  expect([second[0][3], second[2]]).toEqual([first[0][3], first[2]]);
  expect([connected[0], connected[1], connected.at(-1)]).toEqual([true, false, true]);
  client.close();
  await expect(acting).rejects.toMatchObject({ code: "unavailable", fault: "closed" });
  expect(vi.getTimerCount()).toBe(0);
});

test("a silent network is told within four seconds of play, and taken back if it speaks", async () => {
  const { sockets, open } = standIn();
  const match = await open();
  await vi.advanceTimersByTimeAsync(4000);
  expect(match.isConnected).toBe(false);
  sockets[0].say(["ok", sockets[0].sent.at(-1)[0], { now: 0 }]);
  await vi.advanceTimersByTimeAsync(1);
  expect([match.isConnected, sockets.length]).toEqual([true, 1]);
});

test("a server that has never answered is reported", async () => {
  const games = standIn({ isUp: false }).client.games();
  const refused = expect(games).rejects.toThrow("No game server answers at http://localhost:1/.");
  await vi.advanceTimersByTimeAsync(2000);
  await refused;
});

test.each([
  ["localhost:8080", "ws://localhost:8080/socket"],
  [" https://example.com/games ", "wss://example.com/games/socket"],
  ["https://example.com/games/index.html?a=1#/join/AB", "wss://example.com/games/socket"],
  ["ws://[::1]:80/", "ws://[::1]:80/socket"],
])("the socket of %j is at %s", (url, address) => {
  expect(standIn({ url }).sockets[0].address).toBe(address);
});

test.each([
  ["http://a.example/x/#/join/AB12 ", { url: "http://a.example/x/", invite: "AB12", id: null }],
  ["https://a.example/#/match/0f", { url: "https://a.example/", invite: null, id: "0f" }],
  [
    "Come (https://a.example/#/join/AB12). Now!",
    { url: "https://a.example/", invite: "AB12", id: null },
  ],
  [
    "[https://a.example/](https://a.example/#/match/0f)",
    { url: "https://a.example/", invite: null, id: "0f" },
  ],
  ["AB12", null],
])("the link %j", (link, parts) => {
  expect(parseLink(link)).toEqual(parts);
});
