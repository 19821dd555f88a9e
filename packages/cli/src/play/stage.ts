import type { GameTypes, Seat } from "@games/core";
import { readAction, type Sitting } from "@games/table";
import type { Commands, Page, Question, Ui } from "../ui/ui";
import { type Look, Story } from "./story";

/** Often enough that no second of a clock or a time limit is skipped. */
const REDRAW_MS = 250;

/** For {@link Stage.ask}: a question that stands while others act. */
export const NEVER_OUTDATED = (): boolean => false;

/** A sitting at a terminal: it keeps the page up to date, and asks the people there. */
export class Stage<T extends GameTypes> extends Story<T> {
  readonly ui: Ui;
  readonly isOnline: boolean;
  /** What `close` undoes. */
  protected readonly stops: (() => void)[] = [];
  #page: Page | undefined;
  #isClosed = false;

  constructor(look: Look<T>, sitting: Sitting<T>, ui: Ui) {
    super(look, sitting, sitting.people.length === 0);
    this.ui = ui;
    this.isOnline = !sitting.controls;
    let told = this.observation.step;
    const unsubscribe = sitting.connection(null).subscribe(({ step }) => {
      if (!ui.isLive) ui.tell(this.newsSince(told));
      told = step;
      this.redraw();
    });
    this.stops.push(unsubscribe);
  }

  /** Waits for the game to move on without the people here: by a bot, a rival or the clock. */
  wait(): Promise<void> {
    const { controls, shared } = this.sitting;
    if (controls && !keepsTime(this.ui, this.people)) return controls.advance();
    const before = shared.observation;
    return new Promise((resolve) => {
      const unsubscribe = shared.subscribe((now) => now !== before && resolve(unsubscribe()));
    });
  }

  /** Goes back so many steps, or asks the rival for that. */
  async undo(steps: number): Promise<void> {
    this.sitting.controls?.undo(this.observation.step - steps);
  }

  /** Gives the screen to the person in a seat. If there are secrets on it, `hide` takes them off first. */
  async handOver(seat: Seat, hide: () => unknown): Promise<void> {
    if (this.sitting.needsHandOver(seat)) {
      await hide();
      await this.ui.waitForEnter(`Hand over to ${this.names[seat]}, who then presses Enter.`);
    }
    this.sitting.handOver(seat);
  }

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
    const unsubscribe = this.sitting.connection(seat).subscribe(({ step }) => {
      if (this.isOver || (isOutdated?.() ?? step !== asked)) outdated.abort();
    });
    const commands = { ...question.commands, ...(this.commands(seat) as Commands<undefined>) };
    try {
      return await this.ui.ask<Answer | undefined>({ ...question, commands }, outdated.signal);
    } catch (error) {
      if (error !== outdated.signal.reason) throw error;
      return undefined;
    } finally {
      unsubscribe();
    }
  }

  /** Takes the action that a person's text stands for. A refusal is a `GameError`. */
  act(seat: Seat, text: string): Promise<void> {
    const connection = this.sitting.connection(seat);
    return connection.act(readAction(this.game.rules, text, connection.observation));
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.#isClosed = true;
  }

  /** Does the work again and again until the stage closes, for what changes with the time. */
  repeat(work: () => void): void {
    const timer = setInterval(work, REDRAW_MS);
    this.stops.push(() => clearInterval(timer));
  }

  redraw(): void {
    if (this.#page && this.ui.isLive && !this.#isClosed) this.ui.show(this.#page);
  }

  /** What may be typed at any question. */
  protected commands(seat: Seat | null): Commands<void> {
    return { resign: this.sitting.connection(seat).resign };
  }
}

/** Whether a game on this machine runs on timers. Without them, each wait moves it a step. */
export function keepsTime(ui: Ui, people: readonly Seat[]): boolean {
  return ui.isLive && people.length > 0;
}
