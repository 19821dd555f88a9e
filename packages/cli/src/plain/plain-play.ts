import type { GameTypes, Seat } from "@games/core";
import type { Observation } from "@games/table";
import { NEVER_OUTDATED, type Stage } from "../play/stage";
import { safe, wrap } from "../terminal/text";
import { plainLayouts, type Question, Refusal, refuse } from "../ui/ui";
import { drawPlain, MOST_NEWS } from "./draw-plain";
import { LateLine } from "./late-line";
import { MoveForm } from "./move-form";
import { describeMoves, isMoveWord } from "./usage";

/** What a page's frame and a match's clocks take of the window. */
const FRAME_ROWS = 8;
const COMMANDS = ["help", "resign", "quit"];
/** What Tab stands for. Nobody can type it. */
const NEXT_RACER = "\x1b";
/** Holds the screen while everyone looks at it. */
const NOBODY = -1;

/** Asks the people at one keyboard for their moves, in any game. */
export class PlainPlay {
  readonly #stage: Stage<GameTypes>;
  /** It outlasts a step that leaves its seat's choices as they were. */
  #form: { readonly key: string; readonly form: MoveForm } | undefined;
  /** Who answers next in a race that several people here can see. */
  #racer: Seat | undefined;
  /** Who was out of play at the last look. */
  #out: readonly Seat[] = [];
  readonly #line = new LateLine();

  constructor(stage: Stage<GameTypes>) {
    this.#stage = stage;
  }

  async run(): Promise<void> {
    const stage = this.#stage;
    stage.repeat(() => stage.observation.endsAt !== null && stage.redraw());
    while (!stage.isOver) await (stage.game.ticks ? this.#playTick() : this.#playTurn());
  }

  /** On ticks, everyone may act all the time. */
  async #playTick(): Promise<void> {
    const stage = this.#stage;
    const due = this.#due();
    for (const seat of due) {
      if (stage.isOver) return;
      await this.#handOver(seat);
      await this.#ask(seat, []);
    }
    if (!stage.ui.isLive || due.length === 0) await stage.wait();
  }

  async #playTurn(): Promise<void> {
    const stage = this.#stage;
    const { people, sitting, ui } = stage;
    const due = this.#due();
    const { out } = stage.observation;
    const newlyOut = people.filter((seat) => out.includes(seat) && !this.#out.includes(seat));
    ui.tell(newlyOut.map((seat) => `${stage.names[seat]} is out of play.`));
    this.#out = out;
    const able = people.filter((seat) => stage.observe(seat).legalActions.length > 0);
    const racers = stage.observation.isRace && able.length > 1 && this.#areOpen(able) ? able : [];
    // A seat that waits may still move, but a pipe's next line is for its next turn.
    const lingering = able.find((seat) => racers.length > 0 || !sitting.needsHandOver(seat));
    const seat =
      racers.find((one) => one === this.#racer) ?? due[0] ?? (ui.isLive ? lingering : undefined);
    if (seat === undefined) return this.#wait();
    if (racers.length > 0) sitting.handOver(NOBODY);
    else await this.#handOver(seat);
    if (!stage.isOver) await this.#ask(seat, racers);
  }

  #due(): Seat[] {
    const { people, observation } = this.#stage;
    return people.filter((seat) => observation.waitingFor.includes(seat));
  }

  /** Whether these people can all look at the screen at once. */
  #areOpen(seats: readonly Seat[]): boolean {
    const stage = this.#stage;
    const known = (seat: Seat | null): string => {
      const { view, log } = stage.observe(seat);
      return JSON.stringify([view, log]);
    };
    return (
      !stage.people.some((seat) => stage.sitting.needsHandOver(seat)) ||
      seats.every((seat) => known(seat) === known(null))
    );
  }

  async #wait(): Promise<void> {
    const stage = this.#stage;
    const { left, out } = stage.observation;
    const isDone = stage.people.every((seat) => left.includes(seat) || out.includes(seat));
    stage.show(stage.page(isDone ? "quit leaves." : undefined));
    if (!isDone || !stage.ui.isLive || stage.isOnline) return stage.wait();
    const read = refuse("The others play on. Type quit to leave.");
    await stage.ask(null, { prompt: "Watching:", read });
  }

  async #handOver(seat: Seat): Promise<void> {
    const stage = this.#stage;
    const handOver = (): Promise<void> => stage.handOver(seat, () => stage.show(stage.page()));
    await (stage.sitting.needsHandOver(seat) ? this.#withTimeStopped(handOver) : handOver());
  }

  async #withTimeStopped(work: () => Promise<void>): Promise<void> {
    const { sitting, observation, ui } = this.#stage;
    const isTimed = ui.isLive && (observation.isRace || observation.endsAt !== null);
    if (isTimed) sitting.controls?.pause();
    await work();
    if (isTimed) sitting.controls?.resume();
  }

  /** @param racers - All who may answer, if several people here race for it. */
  async #ask(seat: Seat, racers: readonly Seat[]): Promise<void> {
    const stage = this.#stage;
    const { people, ui } = stage;
    const observation = stage.observe(seat);
    const form = ui.isLive ? this.#formOf(observation) : undefined;
    // A transcript has told the news already, unless some of it is for one of several people only.
    const hasOwnNews = `${stage.news(MOST_NEWS, observation)}` !== `${stage.news(MOST_NEWS)}`;
    const extras = { withNews: ui.isLive || hasOwnNews, isLive: ui.isLive, withMoves: true, form };
    const page = stage.page(describeKeys(observation, racers));
    stage.show({ ...page, layouts: () => drawPlain(stage, stage.observe(seat), extras) });

    const question: Question<"help" | undefined> = {
      prompt: `${stage.names[seat]}, your move:`,
      isSecret: people.length > 1 && observation.waitingFor.length > 1 && !observation.isRace,
      commands: { help: () => "help" },
      // A late guess may be a command's name, such as "resign", and must not be taken for it.
      isAnswer: (text) => text[0] !== "/" && (this.#line.isLate || isMoveWord(observation, text)),
      read: (text) => this.#take(text, seat, racers, form),
      onKey(name): string | undefined {
        if (name === "tab" && racers.length > 0) return NEXT_RACER;
        return name === "escape" ? form?.back() : form?.grid.onKey(name);
      },
      onClick: (target) => form?.grid.onClick(target),
      onTyping: (text) => this.#line.follow(text, observation),
    };
    const wantsHelp = await stage.ask(seat, question, stage.game.ticks && NEVER_OUTDATED);
    if (wantsHelp) await this.#withTimeStopped(() => this.#showHelp(observation));
  }

  /** Takes a line: a move, one argument of the form's, or a racer's number with a move. */
  async #take(
    text: string,
    seat: Seat,
    racers: readonly Seat[],
    form?: MoveForm,
  ): Promise<undefined> {
    if (text === NEXT_RACER) {
      this.#racer = racers[(racers.indexOf(seat) + 1) % racers.length];
      return;
    }
    if (this.#line.isLate) throw new Refusal("Too late: that was typed for an earlier turn.");
    const [, number, rest = text] = /^(\d+): *(.+)/s.exec(text) ?? [];
    const racer = racers.find((one) => one + 1 === Number(number));
    const action = racer !== undefined ? rest : form?.isBegun ? form.type(text) : text;
    if (action === undefined) return;
    await this.#stage.act(racer ?? seat, action);
    this.#racer = undefined;
  }

  #formOf(observation: Observation<GameTypes>): MoveForm | undefined {
    const { seat, prompts, legalActions } = observation;
    if (prompts.length === 0) return undefined;
    const key = JSON.stringify([seat, prompts, legalActions]);
    if (this.#form?.key !== key) this.#form = { key, form: new MoveForm(observation) };
    return this.#form.form;
  }

  async #showHelp(observation: Observation<GameTypes>): Promise<void> {
    const stage = this.#stage;
    const { ui, game, title } = stage;
    const lines = [
      ...(game.instructions ? [...game.instructions.trim().split(/\r?\n/), ""] : []),
      ...describeMoves(observation),
      `Also: ${commandsFor(observation).slice(1).join(", ")}.`,
    ];
    if (!ui.isLive) return lines.forEach((line) => void ui.notice(line));
    const { columns, rows } = process.stdout;
    const unread = lines.flatMap((line) => wrap(safe(line), Math.min(76, columns - 2)));
    while (unread.length > 0) {
      const page = unread.splice(0, Math.max(1, rows - FRAME_ROWS));
      stage.show({ title: `${title}: help`, layouts: () => plainLayouts(page) });
      await ui.waitForEnter(`Press Enter ${unread.length > 0 ? "for more" : "to play on"}.`);
    }
  }
}

/** A command needs a slash where its name could be a move. */
function commandsFor(observation: Observation<GameTypes>): string[] {
  return COMMANDS.map((word) => (isMoveWord(observation, word) ? `/${word}` : word));
}

function describeKeys(observation: Observation<GameTypes>, racers: readonly Seat[]): string {
  const hasForm = observation.prompts.length > 0;
  const how = hasForm ? "Type a move, click, or use the arrows and Enter." : "Type an action.";
  const last = racers.at(-1);
  const turns = last === undefined ? "" : ` Tab changes who answers, as does "${last + 1}: move".`;
  return `${how} Also: ${commandsFor(observation).join(", ")}.${turns}`;
}
