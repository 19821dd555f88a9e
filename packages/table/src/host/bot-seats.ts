import type { GameTypes, Seat } from "@games/core";
import type { Table } from "../table";
import type { BotRequest } from "../types";

interface Answer<T extends GameTypes> {
  /** The table's time before which it is not played. */
  readonly earliest: number;
  readonly settled: Promise<void>;
  /** Boxed, since a faulty bot may answer `undefined`. It is `null` while the bot thinks. */
  given: { readonly action: T["action"] } | null;
}

interface Hooks<T extends GameTypes> {
  think(request: BotRequest<T>): T["action"] | Promise<T["action"]>;
  onAnswer(): void;
  onFailure(error: unknown): void;
}

/** Asks a table's bots about each position, and keeps their answers until they are played. */
export class BotSeats<T extends GameTypes> {
  readonly #table: Table<T>;
  readonly #hooks: Hooks<T>;
  #answers = new Map<Seat, Answer<T>>();
  /** For each seat, how much of its log its bot has been sent: all of it each time would be ever slower. */
  #logSent: number[] = [];
  #round = 0;

  constructor(table: Table<T>, hooks: Hooks<T>) {
    this.#table = table;
    this.#hooks = hooks;
  }

  /** Rises whenever the answers are dropped. */
  get round(): number {
    return this.#round;
  }

  get isAnyThinking(): boolean {
    return [...this.#answers.values()].some(({ given }) => !given);
  }

  /** The answers that have come and are still wanted, the earliest first. */
  get given(): { seat: Seat; action: T["action"]; earliest: number }[] {
    const { waitingFor } = this.#table;
    const given = [...this.#answers].flatMap(([seat, { given, earliest }]) =>
      given && waitingFor.includes(seat) ? { seat, action: given.action, earliest } : [],
    );
    return given.sort((a, b) => a.earliest - b.earliest);
  }

  /** Asks each bot that is waited for, once. */
  ask(earliestOf: (seat: Seat) => number): void {
    const { think, onAnswer, onFailure } = this.#hooks;
    const round = this.#round;
    for (const seat of this.#table.waitingFor) {
      if (!this.#table.setup.bots?.[seat] || this.#answers.has(seat)) continue;
      const sent = this.#logSent[seat] ?? 0;
      const request = this.#table.botRequest(seat, sent);
      this.#logSent[seat] = sent + request.observation.log.length;
      const keep = (action: T["action"]): void => {
        answer.given = { action };
        onAnswer();
      };
      // Not at once, so that the listeners hear of a move before a bot in this thread replies.
      const settled = Promise.resolve(request)
        .then(think)
        .then(keep, (error: unknown) => (round === this.#round ? onFailure(error) : undefined));
      const answer: Answer<T> = { earliest: earliestOf(seat), settled, given: null };
      this.#answers.set(seat, answer);
    }
  }

  /** Resolves once every bot has answered or failed. */
  settled(): Promise<unknown> {
    return Promise.all([...this.#answers.values()].map(({ settled }) => settled));
  }

  /** Drops the answers, those still to come too. Where the bots may have missed some, they get their whole logs again. */
  drop(resendsLogs: boolean): void {
    this.#answers = new Map();
    this.#round++;
    if (resendsLogs) this.#logSent = [];
  }
}
