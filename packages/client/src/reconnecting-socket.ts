import { platform, type Socket, type SocketClass } from "./platform";

const FIRST_RETRY = 100;
const LONGEST_RETRY = 1500;
/** Seconds of silence before a ping: while an answer is awaited, and otherwise. */
const [BUSY_SILENCE, IDLE_SILENCE] = [2, 10];
/** Seconds for which a ping, or a call, may go unanswered. */
const PATIENCE = 4;

/** What a {@link Redialer} tells and asks its owner. */
export interface Caller {
  opened(): void;
  received(text: string): void;
  /** `failures` counts the calls since the last that `succeeded`. */
  dropped(failures: number): void;
  ping(): void;
  isWaiting(): boolean;
}

/** A socket that is opened again whenever it closes or falls silent. */
export class Redialer {
  readonly #open: () => Socket;
  readonly #caller: Caller;
  #socket: Socket | undefined;
  #timer: unknown;
  #failures = 0;
  #silence = 0;
  /** The silence at which to hang up, if something is to be heard by then. */
  #giveUpAt = Infinity;

  constructor(url: string, Class: SocketClass, caller: Caller) {
    this.#open = (): Socket => new Class(url);
    this.#caller = caller;
    this.#dial();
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

  #dial(): void {
    const socket = this.#open();
    this.#socket = socket;
    // Each failed call is given longer, in case the network is only slow.
    [this.#silence, this.#giveUpAt] = [0, PATIENCE + Math.min(this.#failures, 2 * PATIENCE)];
    socket.onopen = (): void => this.#caller.opened();
    socket.onmessage = ({ data }): void => {
      [this.#silence, this.#giveUpAt] = [0, Infinity];
      this.#caller.received(String(data));
    };
    socket.onclose = (): void => this.#redial();
    // A close follows every error, but `ws` throws one that nobody listens for.
    socket.onerror = (): void => {};
    this.#listen();
  }

  /** It counts timers and not time, so that a page which has slept does not hang up on waking. */
  #listen(): void {
    this.#timer = platform.setTimeout(() => {
      if (++this.#silence >= this.#giveUpAt) return this.#redial();
      const longest = this.#caller.isWaiting() ? BUSY_SILENCE : IDLE_SILENCE;
      if (this.#silence >= longest && this.#giveUpAt === Infinity) {
        this.#giveUpAt = this.#silence + PATIENCE;
        this.#caller.ping();
      }
      this.#listen();
    }, 1000);
  }

  #redial(): void {
    this.close();
    // Chance spreads out the clients of a server that has just come back.
    const wait = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failures++);
    this.#timer = platform.setTimeout(() => this.#dial(), wait * (1 - Math.random() / 2));
    this.#caller.dropped(this.#failures);
  }
}
