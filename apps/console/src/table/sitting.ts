import type { GameTypes, Seat } from "@games/core";
import { type Connection, readAction } from "@games/table";
import type { Page, Question, Ui } from "../ui/ui";
import { type Narrator, Scene } from "./scene";

/** For {@link Sitting.ask}: a question that stands while others act. */
export const NEVER_OUTDATED = (): boolean => false;

/** A game in play, here or on a server. The screens hold this, and it holds only connections. */
export abstract class Sitting<T extends GameTypes> extends Scene<T> {
  readonly ui: Ui;
  readonly connection: (seat: Seat | null) => Connection<T>;
  abstract readonly isOnline: boolean;
  readonly #unsubscribe: () => void;
  #page: Page | undefined;
  #isClosed = false;

  /** @param connection - Gives the same connection each time for the same seat. */
  constructor(
    narrator: Narrator<T>,
    ui: Ui,
    people: readonly Seat[],
    connection: (seat: Seat | null) => Connection<T>,
  ) {
    const observe = (seat: Seat | null): Connection<T>["observation"] =>
      connection(seat).observation;
    super(narrator, { people, showsSecrets: people.length === 0, observe });
    this.ui = ui;
    this.connection = connection;
    let told = this.observation.step;
    this.#unsubscribe = connection(null).subscribe(({ step }) => {
      if (!ui.isLive) ui.tell(this.newsSince(told));
      told = step;
      this.redraw();
    });
  }

  /** Waits for the game to move on without the people here: by a bot, a rival or the clock. */
  abstract wait(): Promise<void>;

  /** Goes back so many steps, or asks the rival for that. */
  abstract undo(steps: number): Promise<void> | void;

  /** Stops time, where it can be stopped. */
  pause(): void {}

  /** Starts time again, after a countdown of so many milliseconds. */
  resume(_after?: number): void {}

  /** Whether there is no more to play here. */
  get isOver(): boolean {
    return this.#isClosed || this.observation.outcome !== null;
  }

  /** Makes this the page, which is drawn again whenever the game changes. */
  show(page: Page): void {
    this.#page = page;
    this.ui.show(page);
  }

  /**
   * Plays to the end. It asks again whenever `ask` returns and the seat has still to act.
   *
   * @param showWaiting - Shows the page for while others act.
   */
  async takeTurns(ask: (seat: Seat) => Promise<unknown>, showWaiting: () => void): Promise<void> {
    while (!this.isOver) {
      const seat = this.observation.waitingFor.find((seat) => this.people.includes(seat));
      if (seat === undefined) showWaiting();
      await (seat === undefined ? this.wait() : ask(seat));
    }
  }

  /**
   * Asks the person in a seat, and serves the table's own commands, such as `resign`. It gives
   * nothing after one of those, or if the question is out of date first.
   *
   * @param isOutdated - By default, once a step has been played or taken back.
   */
  async ask<Answer>(
    seat: Seat | null,
    question: Question<Answer>,
    isOutdated?: () => boolean,
  ): Promise<Answer | undefined> {
    const outdated = new AbortController();
    const asked = this.observation.step;
    const unsubscribe = this.connection(seat).subscribe(({ step }) => {
      if (this.isOver || (isOutdated?.() ?? step !== asked)) outdated.abort();
    });
    const read = async (text: string): Promise<Answer | undefined> => {
      // In a game with an action called "draw", that word is the action, and "/draw" is the offer.
      const isAction = this.observe(seat).legalActions.includes(text.toLowerCase());
      const command = isAction ? undefined : this.commands(seat).get(commandIn(text));
      if (!command) return question.read(text);
      await command();
      return undefined;
    };
    try {
      return await this.ui.ask({ ...question, read }, outdated.signal);
    } catch (error) {
      if (error !== outdated.signal.reason) throw error;
      return undefined;
    } finally {
      unsubscribe();
    }
  }

  /** Takes the action that a person's text stands for. A refusal is a `GameError`. */
  act(seat: Seat, text: string): Promise<void> {
    const connection = this.connection(seat);
    return connection.act(readAction(this.game.rules, text, connection.observation.legalActions));
  }

  close(): void {
    this.#unsubscribe();
    this.#isClosed = true;
  }

  protected redraw(): void {
    if (this.#page && this.ui.isLive && !this.#isClosed) this.ui.show(this.#page);
  }

  /** What may be typed at any question. */
  protected commands(seat: Seat | null): Map<string, () => Promise<unknown>> {
    return new Map([["resign", this.connection(seat).resign]]);
  }
}

function commandIn(text: string): string {
  return text.toLowerCase().replace(/^\//, "");
}
