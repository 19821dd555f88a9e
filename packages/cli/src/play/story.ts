import type { GameDefinition, GameTypes, Ruleset, Seat } from "@games/core";
import {
  describeLogEntry,
  describeOutcome,
  type LogEntry,
  type Observation,
  type Sitting,
} from "@games/table";
import { paint } from "../terminal/style";
import { safe } from "../terminal/text";
import { printable } from "../ui/transcript";
import type { Layout, Page, Ui } from "../ui/ui";

/** All that a screen needs of a game, whose rules may be on a server alone. */
export type ShownGame<T extends GameTypes> = Omit<GameDefinition<T>, "rules"> & {
  readonly rules: Pick<Ruleset<T>, "id" | "parseAction" | "readAction">;
};

/** How a game looks to a spectator. */
export interface Look<T extends GameTypes> {
  readonly game: ShownGame<T>;
  /** How long a step stays on the screen for someone who watches. */
  readonly stepMs: number;
  layouts(story: Story<T>): Iterable<Layout>;
  /** The result as it stays in the terminal, if that is not one of the layouts. */
  summary?(story: Story<T>, ui: Ui): string[];
  /** A step as lines that are safe to print, if not in the game's own words. */
  narrate?(entry: LogEntry<T>, names: readonly string[]): string[];
}

/** A sitting in words that are safe to print. It is all that a page may draw, in play or in a replay. */
export class Story<T extends GameTypes> {
  readonly sitting: Sitting<T>;
  readonly people: readonly Seat[];
  readonly game: ShownGame<T>;
  /** Each seat's team, in a game with teams. They are users' text. */
  teams: readonly string[] = [];
  readonly look: Look<T>;
  readonly #showsSecrets: boolean;

  /** @param showsSecrets - Whether nobody is left to keep one from, as when only bots play. */
  constructor(look: Look<T>, sitting: Sitting<T>, showsSecrets: boolean) {
    this.sitting = sitting;
    this.people = sitting.people;
    this.game = look.game;
    this.look = look;
    this.#showsSecrets = showsSecrets;
  }

  observe(seat: Seat | null): Observation<T> {
    return this.sitting.connection(seat).observation;
  }

  /** What everyone at this keyboard may know. */
  get observation(): Observation<T> {
    return this.sitting.shared.observation;
  }

  get view(): T["view"] {
    return this.observation.view;
  }

  get title(): string {
    return safe(this.game.title ?? this.game.rules.id);
  }

  /** What to call each seat, safe to print. */
  get names(): string[] {
    const { names, bots } = this.observation;
    return names.map((name, seat) => safe(bots[seat] ? `${name} (${bots[seat]})` : name));
  }

  /** The outcome as a sentence, or `""` while the game goes on. */
  get result(): string {
    const { outcome } = this.observation;
    return outcome ? paint.bold(safe(describeOutcome(this.game, outcome, this.names))) : "";
  }

  /** The owner's own view if it is no secret any more, and otherwise the viewer's. */
  viewOf(owner: Seat, viewer: Seat | null): T["view"] {
    return (
      this.observation.views?.[owner] ?? this.observe(this.#showsSecrets ? owner : viewer).view
    );
  }

  /** The last `count` lines of a log, oldest first. */
  news(count: number, observation: Observation<T> = this.observation): string[] {
    const lines: string[] = [];
    for (let index = observation.log.length - 1; index >= 0 && lines.length < count; index--) {
      lines.unshift(...this.#narrate(observation.log[index] as LogEntry<T>, observation.seat));
    }
    return lines.slice(-count);
  }

  /** What is told of the steps after `step`. */
  newsSince(step: number): string[] {
    const { log, seat } = this.observation;
    let first = log.length;
    while ((log[first - 1]?.step ?? step) > step) first--;
    return log.slice(first).flatMap((entry) => this.#narrate(entry, seat));
  }

  /** The game as everyone may see it. */
  page(help?: string): Page {
    return { title: this.title, help, layouts: () => this.look.layouts(this) };
  }

  /** Leaves the game's last picture in the terminal, and its seed if it is over and that is known. */
  keepResult(ui: Ui, seed: string | undefined): void {
    const picture = this.look.summary?.(this, ui) ?? printable(this.look.layouts(this));
    if (!this.observation.outcome) ui.keep([...picture, "The game is unfinished."]);
    else ui.keep(seed === undefined ? picture : [...picture, seedLine(seed)]);
  }

  #narrate(entry: LogEntry<T>, seat: Seat | null): string[] {
    const { names } = this;
    return (
      this.look.narrate?.(entry, names) ??
      describeLogEntry(this.game, entry, { seat, names }).map(safe)
    );
  }
}

/** For a finished game only, because the seed gives its secrets away. */
export function seedLine(seed: string): string {
  return paint.dim(`Seed: ${safe(seed)}`);
}
