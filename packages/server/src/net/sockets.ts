import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { Batcher } from "../batch";
import type { Log } from "../log";
import type { Rooms } from "../match/rooms";
import { Addresses, type Quota } from "./addresses";
import { Peer, type PeerHost, RESTARTING } from "./peer";

const PING_INTERVAL = 15_000;
const LONGEST_QUOTE = 200;
/** On closing: for the requests in hand to be answered, and then for the clients to hang up. */
const [DRAIN_TIME, HANG_UP_TIME] = [5000, 500];

/** A node's sockets. It decides who may connect, and lets them all go in good order. */
export class Sockets implements PeerHost {
  readonly rooms: Rooms;
  readonly flushes = new Batcher<Peer>(0, (peers) => {
    for (const peer of peers) peer.flush();
  });
  readonly #addresses: Addresses;
  readonly #server: WebSocketServer;
  readonly #peers = new Set<Peer>();
  /** The events that have been logged in this round of pings. */
  readonly #logged = new Set<string>();
  readonly #pinger = setInterval(() => this.#checkAll(), PING_INTERVAL);
  #isDraining = false;

  constructor(rooms: Rooms) {
    const { limits, settings } = rooms.context;
    this.rooms = rooms;
    this.#addresses = new Addresses(limits, settings.proxies ?? 0, this.#logOnce);
    const maxPayload = limits.messageBytes;
    this.#server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload });
  }

  get size(): number {
    return this.#peers.size;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { limits } = this.rooms.context;
    const quota = this.#addresses.quotaOf(request);
    const refuse = (status: number, event: string, details: object): void => {
      this.#logOnce("warn", event, details);
      turnAway(socket, status);
    };
    if (!this.#isOriginAllowed(request)) {
      const { origin, host } = request.headers;
      refuse(403, "origin-refused", {
        origin: origin?.slice(0, LONGEST_QUOTE),
        host: host?.slice(0, LONGEST_QUOTE),
        reason:
          "If the page is this server's own, the proxy must pass on Host with its port (nginx: Host $http_host). To let another site in, list its origin.",
      });
    } else if (this.#isDraining) turnAway(socket, 503);
    else if (this.size >= limits.sockets) refuse(503, "node-full", { sockets: this.size });
    else if (quota.sockets >= limits.socketsPerAddress) {
      refuse(429, "address-full", { sockets: quota.sockets });
    } else {
      this.#server.handleUpgrade(request, socket, head, (ws) =>
        this.#add(new Peer(ws, request, quota, this), quota),
      );
    }
  }

  /** Takes no new request, answers those in hand, and tells the clients to go elsewhere. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    clearInterval(this.#pinger);
    await until(() => [...this.#peers].every(({ isIdle }) => isIdle), DRAIN_TIME);
    for (const { socket } of this.#peers) socket.close(RESTARTING, "The server is closing.");
    await until(() => this.size === 0, HANG_UP_TIME);
    for (const { socket } of this.#peers) socket.terminate();
  }

  /** A program sends no origin. A page may be the server's own, or on the operator's list. */
  #isOriginAllowed({ headers: { origin, host } }: IncomingMessage): boolean {
    const { origins } = this.rooms.context.settings;
    if (origin === undefined || origins?.includes(origin)) return true;
    // As URLs, so that a Host may spell out the usual port.
    const own = `${origin.split(":")[0]}://${host}`;
    return URL.canParse(origin) && URL.canParse(own) && new URL(origin).host === new URL(own).host;
  }

  /** Anyone can cause these events, so each is logged once in a round. */
  readonly #logOnce: Log = (level, event, details) => {
    if (!this.#logged.has(event)) this.rooms.context.log(level, event, details);
    this.#logged.add(event);
  };

  #add(peer: Peer, quota: Quota): void {
    const control = (): void => peer.receiveControl();
    this.#peers.add(peer);
    quota.sockets++;
    peer.socket
      .on("message", (data) => this.#isDraining || peer.receive(data))
      .on("ping", control)
      .on("pong", control)
      .on("error", ignore)
      .on("close", () => {
        this.#peers.delete(peer);
        quota.sockets--;
        peer.closed();
      });
  }

  #checkAll(): void {
    for (const peer of this.#peers) peer.checkAlive();
    this.#addresses.forgetIdle();
    this.#logged.clear();
  }
}

export function turnAway(socket: Duplex, status: number): void {
  socket.on("error", ignore);
  const response = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.end(response, () => socket.destroy());
}

/** A socket closes after any error, and that is all there is to do about it. */
function ignore(): void {}

async function until(isDone: () => boolean, milliseconds: number): Promise<void> {
  const end = performance.now() + milliseconds;
  while (!isDone() && performance.now() < end) await sleep(2);
}
