import { platform, type Socket, type SocketClass } from "./platform";

const FIRST_RETRY = 100;
const LONGEST_RETRY = 1500;
/** Seconds for which a ping, or an attempt to connect, may go unanswered: before it is told, and in all. */
const [DOUBT, TIMEOUT] = [2, 4];

/** What a {@link ReconnectingSocket} tells and asks its owner. */
export interface SocketEvents {
  opened(): void;
  received(text: string): void;
  /** `failures` counts the attempts since the last that `succeeded`. */
  dropped(failures: number): void;
  ping(): void;
  /** A ping is overdue, though the socket may yet live. */
  doubted(): void;
  /** Seconds of silence before a ping. */
  patience(): number;
}

/** A socket that is opened again whenever it closes or falls silent. */
export class ReconnectingSocket {
  readonly #open: () => Socket;
  readonly #events: SocketEvents;
  #socket: Socket | undefined;
  #timer: unknown;
  #failures = 0;
  #silence = 0;
  /** The silence at which to hang up, if something is to be heard by then. */
  #giveUpAt = Infinity;

  constructor(url: string, Class: SocketClass, events: SocketEvents) {
    this.#open = (): Socket => new Class(url);
    this.#events = events;
    this.#connect();
  }

  send(text: string): void {
    this.#socket?.send(text);
  }

  succeeded(): void {
    this.#failures = 0;
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    platform.clearTimeout(this.#timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    if (socket.terminate) socket.terminate();
    else socket.close();
  }

  #connect(): void {
    const socket = this.#open();
    this.#socket = socket;
    // Each failed attempt is given longer, in case the network is only slow.
    [this.#silence, this.#giveUpAt] = [0, TIMEOUT + Math.min(this.#failures, 2 * TIMEOUT)];
    socket.onopen = (): void => this.#events.opened();
    socket.onmessage = ({ data }): void => {
      [this.#silence, this.#giveUpAt] = [0, Infinity];
      this.#events.received(String(data));
    };
    socket.onclose = (): void => this.#reconnect();
    // A close follows every error, but `ws` throws one that nobody listens for.
    socket.onerror = (): void => {};
    this.#watchSilence();
  }

  /** It counts timers and not time, so that a page which has slept does not hang up on waking. */
  #watchSilence(): void {
    this.#timer = platform.setTimeout(() => {
      if (++this.#silence >= this.#giveUpAt) return this.#reconnect();
      if (this.#silence >= this.#events.patience() && this.#giveUpAt === Infinity) {
        this.#giveUpAt = this.#silence + TIMEOUT;
        this.#events.ping();
      }
      this.#watchSilence();
      if (this.#silence === this.#giveUpAt - TIMEOUT + DOUBT) this.#events.doubted();
    }, 1000);
  }

  #reconnect(): void {
    this.close();
    // Chance spreads out the clients of a server that has just come back.
    const wait = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failures++);
    this.#timer = platform.setTimeout(() => this.#connect(), wait * (1 - Math.random() / 2));
    this.#events.dropped(this.#failures);
  }
}
