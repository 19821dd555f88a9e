import { list } from "@games/common/wording";
import { type GameTypes, isGameError, type Seat } from "@games/core";
import { Sitting } from "@games/table";
import { Stage } from "../play/stage";
import type { Look } from "../play/story";
import { ink, paint } from "../terminal/style";
import { safe, widest, wrap } from "../terminal/text";
import { type Commands, type Layout, type Page, refuse, type Ui } from "../ui/ui";
import { drawClocks, type Match, noticesOf } from "./status";

const NARROWEST_STATUS = 30;
const HELP = "You may type: draw, takeback, accept, decline, claim, resign or quit.";

/** A game on a server. Every page gains the clocks and the notices, and every question their commands. */
export class OnlineStage extends Stage<GameTypes> {
  readonly #match: Match;

  constructor(look: Look<GameTypes>, ui: Ui, match: Match) {
    const { seat } = match.observation;
    super(look, new Sitting(seat === null ? [] : [seat], () => match), ui);
    this.#match = match;
    this.teams = match.seats.flatMap(({ team }) => team ?? []);
    let told: string[] = [];
    const update = (): void => {
      this.redraw();
      const notices = ui.isLive ? [] : noticesOf(match, this.names);
      for (const notice of notices) if (!told.includes(notice)) ui.notice(notice);
      told = notices;
    };
    this.stops.push(match.subscribe(update));
    this.repeat(update);
  }

  override get isOver(): boolean {
    return super.isOver || this.#match.status === "cancelled";
  }

  override get result(): string {
    const outcome = this.#match.text?.outcome;
    return outcome ? paint.bold(safe(outcome)) : super.result;
  }

  override show(page: Page): void {
    super.show({ ...page, layouts: () => this.#withStatus(page.layouts()) });
  }

  *#withStatus(layouts: Iterable<Layout>): Generator<Layout> {
    const notices = this.ui.isLive ? noticesOf(this.#match, this.names) : [];
    for (const layout of layouts) {
      const columns = Math.max(NARROWEST_STATUS, widest(layout.lines));
      const clocks = drawClocks(this.#match, this.names, columns);
      const warnings = notices.flatMap((text) => wrap(ink.warning(text), columns));
      yield { ...layout, lines: [...layout.lines, ...clocks, ...warnings] };
    }
  }

  /** A person may type commands meanwhile. A pipe's next line is for its next turn. */
  override async wait(): Promise<void> {
    if (!process.stdin.isTTY) return super.wait();
    const before = this.observation;
    const awaited = before.isPaused ? [] : before.waitingFor.map((seat) => this.names[seat] ?? "");
    const prompt = awaited.length > 0 ? `Waiting for ${list(awaited)}:` : "Waiting:";
    const question = { prompt, read: refuse(HELP), commands: { undo: () => this.undo() } };
    await this.ask(before.seat, question, () => this.observation !== before);
  }

  override async undo(): Promise<void> {
    await this.#match.offer("takeback").catch((error: unknown) => {
      if (!isGameError(error)) throw error;
      this.ui.notice(error.message);
    });
  }

  protected override commands(seat: Seat | null): Commands<void> {
    const { offer, answer, claim } = this.#match;
    return {
      ...super.commands(seat),
      draw: () => offer("draw"),
      takeback: () => offer("takeback"),
      accept: () => answer(true),
      decline: () => answer(false),
      claim,
      hint: refuse("There are no hints online."),
    };
  }
}
