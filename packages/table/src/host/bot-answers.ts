import type { GameTypes, Seat } from "@games/core";

interface Answer<T extends GameTypes> {
  /** The table's time before which it is not played. */
  readonly earliest: number;
  readonly settled: Promise<void>;
  /** Boxed, since a faulty bot may answer `undefined`. It is `null` while the bot thinks. */
  given: { readonly action: T["action"] } | null;
}

/** What the bots have been asked about one position, and what they have answered so far. */
export class BotAnswers<T extends GameTypes> {
  readonly #answers = new Map<Seat, Answer<T>>();

  get isAnyThinking(): boolean {
    return [...this.#answers.values()].some(({ given }) => !given);
  }

  hasAsked(seat: Seat): boolean {
    return this.#answers.has(seat);
  }

  /** Waits for a seat's action, and then calls one of the hooks. */
  expect(
    seat: Seat,
    action: Promise<T["action"]>,
    earliest: number,
    hooks: { onAnswer(): void; onFailure(error: unknown): void },
  ): void {
    const keep = (action: T["action"]): void => {
      answer.given = { action };
      hooks.onAnswer();
    };
    const answer: Answer<T> = {
      earliest,
      settled: action.then(keep, hooks.onFailure),
      given: null,
    };
    this.#answers.set(seat, answer);
  }

  /** Resolves once every bot has answered or failed. */
  settled(): Promise<unknown> {
    return Promise.all([...this.#answers.values()].map(({ settled }) => settled));
  }

  /** The answers that have come, in the order of asking. */
  given(): { seat: Seat; action: T["action"]; earliest: number }[] {
    return [...this.#answers].flatMap(([seat, { given, earliest }]) =>
      given ? { seat, action: given.action, earliest } : [],
    );
  }
}
