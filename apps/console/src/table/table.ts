import { CATALOGUE } from "@games/common/catalogue";
import { describeOutcome, RESIGNED } from "@games/common/wording";
import {
  type Bot,
  type GameRecord,
  type GameTypes,
  type Outcome,
  type Player,
  play,
  type Seat,
  Session,
} from "@games/core";
import { paint } from "../terminal/style";
import { safe } from "../terminal/text";
import { type Page, Refusal, type Ui } from "../ui/ui";
import type { GameApp } from "./game-app";
import { HUMAN, type Seating } from "./seating";

/** A game in progress: its session, who sits where, and what has been said about it. */
export class Table<T extends GameTypes> {
  readonly app: GameApp<T>;
  readonly session: Session<T>;
  readonly ui: Ui;
  readonly seating: Seating;
  /** The seats that people hold. */
  readonly people: readonly Seat[];
  /** Whether nobody is left to keep a secret from: bots play, or a finished game is replayed. */
  showsSecrets: boolean;
  readonly #bots: readonly (Bot<T> | undefined)[];
  readonly #news: string[] = [];
  /** How long the news was before each step. */
  readonly #marks: number[] = [];
  #hasEndedEarly = false;

  /** Starts a game. Given a record, it starts that game, for {@link follow}. */
  constructor(
    app: GameApp<T>,
    ui: Ui,
    seating: Seating,
    { seed, options }: { seed?: string; options?: T["setup"] },
  ) {
    this.app = app;
    this.ui = ui;
    this.seating = seating;
    this.session = new Session(app.rules, { seed, options });
    this.#bots = seating.map((name) => app.bots[name]?.());
    this.people = app.play ? [0, 1].filter((seat) => seating[seat] === HUMAN) : [];
    this.showsSecrets = this.people.length === 0;
  }

  get title(): string {
    return CATALOGUE[this.app.id].title;
  }

  /** What to call each seat, safe to print. */
  get names(): string[] {
    return this.app.seatNames(this).map((name, seat) => {
      const who = this.seating[seat];
      return this.#bots[seat] ? `${safe(name)} (${who})` : safe(name);
    });
  }

  /** All that has been narrated, oldest first. */
  get news(): readonly string[] {
    return this.#news;
  }

  get stepsPlayed(): number {
    return this.#marks.length;
  }

  /** What was said of the last step. */
  get lastNews(): string[] {
    return this.#news.slice(this.#marks.at(-1));
  }

  /** The outcome as a sentence, or `""` while the game goes on. */
  get result(): string {
    const { outcome } = this.session;
    return outcome ? paint.bold(safe(describeOutcome(outcome, this.names))) : "";
  }

  /** The spectator's page. */
  page(help?: string): Page {
    return { title: this.title, help, layouts: () => this.app.layouts(this) };
  }

  /** What the seat's bot would do now. */
  askBot(seat: Seat): T["action"] {
    return (this.#bots[seat] as Bot<T>).choose(this.session.turn(seat));
  }

  /** Plays a step, and tells of it. */
  step(actions: readonly T["action"][]): void {
    this.ui.tell(this.#hear(this.session.step(...actions)));
  }

  /**
   * Lets core's loop play to the end. `choose` gives the seat's action, or `null` once it has
   * changed the game itself, by an undo or a resignation.
   */
  async play(choose: (seat: Seat) => Promise<T["action"] | null>): Promise<void> {
    const player: Player<T> = {
      // The loop drops a pending answer when the session changes, so that one need never come.
      choose: async ({ seat }) => (await choose(seat)) ?? new Promise<never>(() => {}),
    };
    await play(this.session, [player, player], {
      onStep: (events) => this.ui.tell(this.#hear(events)),
    });
  }

  /** Silently plays a record's steps up to `count`, and with the last of them its `end`. */
  follow({ steps, end }: GameRecord<T>, count = steps.length): void {
    for (const actions of steps.slice(this.stepsPlayed, count)) {
      this.#hear(this.session.step(...actions));
    }
    if (end && count >= steps.length && !this.session.outcome) this.#end(end);
  }

  /** Takes back the last step, and a resignation that followed it. */
  undo(): void {
    if (this.#hasEndedEarly) this.session.undo();
    this.#hasEndedEarly = false;
    this.session.undo();
    this.#news.length = this.#marks.pop() ?? 0;
  }

  resign(seat: Seat): void {
    this.#end({ winner: 1 - seat, reason: RESIGNED });
  }

  /**
   * The action that a person's text stands for. It throws unless the seat may take it now.
   *
   * @param isSecret - Keeps the action out of the refusal.
   */
  readAction(seat: Seat, text: string, isSecret = false): T["action"] {
    const action = this.app.rules.parseAction(text);
    const fault = this.session.check(seat, action);
    if (!fault) return action;
    const subject = isSecret ? "That" : `"${action}"`;
    throw new Refusal(`${subject} is not legal: ${fault.replaceAll("-", " ")}.`);
  }

  #end(outcome: Outcome): void {
    this.session.end(outcome);
    this.#hasEndedEarly = true;
  }

  #hear(events: readonly T["event"][]): string[] {
    this.#marks.push(this.#news.length);
    const lines = this.app.narrate(this, events);
    this.#news.push(...lines);
    return lines;
  }
}
