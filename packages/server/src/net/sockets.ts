import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import type { Context } from "../context";
import type { Lobby } from "../requests/lobby";
import type { ServerSettings } from "../types";
import { Addresses, type Quota } from "./addresses";
import { Peer, type PeerHost, RESTARTING } from "./peer";

const PING_INTERVAL = 15_000;
/** On closing: for the requests in hand to be answered, and then for the clients to hang up. */
const [DRAIN_TIME, HANG_UP_TIME] = [5000, 500];

/** A node's sockets. It decides who may connect, and lets them all go in good order. */
export class Sockets implements PeerHost {
  readonly context: Context;
  readonly lobby: Lobby;
  readonly identify: ServerSettings["identify"];
  readonly #origins: readonly string[];
  readonly #addresses: Addresses;
  readonly #server: WebSocketServer;
  readonly #peers = new Set<Peer>();
  readonly #unflushed = new Set<Peer>();
  readonly #pinger = setInterval(() => this.#checkAll(), PING_INTERVAL);
  #isDraining = false;

  constructor(context: Context, lobby: Lobby, settings: ServerSettings) {
    this.context = context;
    this.lobby = lobby;
    this.identify = settings.identify;
    this.#origins = settings.origins ?? [];
    this.#addresses = new Addresses(context.limits, settings.proxies ?? 0);
    const maxPayload = context.limits.messageBytes;
    this.#server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload });
  }

  get size(): number {
    return this.#peers.size;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { limits } = this.context;
    const quota = this.#addresses.quotaOf(request);
    if (!this.#isOriginAllowed(request)) turnAway(socket, 403);
    else if (this.#isDraining || this.size >= limits.sockets) turnAway(socket, 503);
    else if (quota.sockets >= limits.socketsPerAddress) turnAway(socket, 429);
    else this.#server.handleUpgrade(request, socket, head, (ws) => this.#add(ws, request, quota));
  }

  /** The peer that was sent to last is flushed last, so a mover hears of a move after the rivals. */
  flushSoon(peer: Peer): void {
    if (this.#unflushed.size === 0) setImmediate(() => this.#flush());
    this.#unflushed.delete(peer);
    this.#unflushed.add(peer);
  }

  /** Takes no new request, answers those in hand, and tells the clients to go elsewhere. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    clearInterval(this.#pinger);
    await until(() => [...this.#peers].every(({ unanswered }) => unanswered === 0), DRAIN_TIME);
    this.#flush();
    for (const { socket } of this.#peers) socket.close(RESTARTING, "The server is closing.");
    await until(() => this.size === 0, HANG_UP_TIME);
    for (const { socket } of this.#peers) socket.terminate();
  }

  /** A program sends no origin. A page may be the server's own, or on the operator's list. */
  #isOriginAllowed({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || this.#origins.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
  }

  #add(socket: WebSocket, { headers }: IncomingMessage, quota: Quota): void {
    const peer = new Peer(socket, headers, quota, this);
    this.#listen(peer, quota);
  }

  /** Apart from `add`, so that the listeners do not keep the request and its headers in memory. */
  #listen(peer: Peer, quota: Quota): void {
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

  #flush(): void {
    for (const peer of this.#unflushed) peer.flush();
    this.#unflushed.clear();
  }

  #checkAll(): void {
    for (const peer of this.#peers) peer.checkAlive();
    this.#addresses.forgetIdle();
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
  while (!isDone() && performance.now() < end) await sleep(10);
}
