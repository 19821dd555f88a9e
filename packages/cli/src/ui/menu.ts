import { capitalize } from "@games/common/wording";
import { Quit } from "../errors";
import { glyph, ink, paint } from "../terminal/style";
import { padEnd, sideBySide, widest } from "../terminal/text";
import { isQuit } from "./typed-commands";
import { type Layout, type Page, type Question, Refusal, type Ui } from "./ui";

/** One choice. Its `note` is dropped in a narrow window. */
export interface MenuItem<Value> {
  readonly value: Value;
  readonly label: string;
  readonly note?: string;
}

/** What a menu shows. */
export interface MenuSetup<Value> {
  readonly title: string;
  readonly items: readonly MenuItem<Value>[];
  /** Where the pointer starts. */
  readonly initial?: Value;
  /** Lines above the items. */
  readonly heading?: readonly string[];
  /** A picture to the left, if there is room. */
  readonly picture?: readonly string[];
}

const BACK = "back";
const GAP = 3;

/** A list to choose from, by arrow keys, a click, a number or a name. Going back gives `null`. */
export class Menu<Value> implements Page, Question<Value | null> {
  readonly title: string;
  readonly prompt = "Choice:";
  readonly help = "Arrows and Enter, a number, a name or a click. Esc goes back.";
  readonly #setup: MenuSetup<Value>;
  #index: number;

  constructor(setup: MenuSetup<Value>) {
    this.title = setup.title;
    this.#setup = setup;
    this.#index = Math.max(
      0,
      setup.items.findIndex(({ value }) => value === setup.initial),
    );
  }

  layouts(): Layout[] {
    const { heading = [], picture } = this.#setup;
    const withAndWithoutNotes = (above: readonly string[], left?: readonly string[]): Layout[] =>
      [true, false].map((withNotes) => this.#layout(withNotes, above, left));
    return [
      ...(picture ? withAndWithoutNotes(heading, picture) : []),
      ...withAndWithoutNotes(heading),
      ...withAndWithoutNotes([]),
    ];
  }

  read(text: string): Value | null {
    const { items } = this.#setup;
    const item = items[this.#find(text)];
    if (item) return item.value;
    if (text.toLowerCase() === BACK) return null;
    if (isQuit(text)) throw new Quit();
    throw new Refusal(`Choose a number from 1 to ${items.length}, or type a name.`);
  }

  onKey(name: string): string | undefined {
    const { length } = this.#setup.items;
    if (name === "enter") return String(this.#index + 1);
    if (name === "up") this.#index = (this.#index + length - 1) % length;
    if (name === "down" || name === "tab") this.#index = (this.#index + 1) % length;
    return name === "escape" ? BACK : undefined;
  }

  onClick(target: string | undefined): string | undefined {
    return target;
  }

  onTyping(text: string): void {
    const index = this.#find(text.trim());
    if (index >= 0) this.#index = index;
  }

  /** The item with that number or name, or the only one with a word that starts so; else -1. */
  #find(text: string): number {
    const { items } = this.#setup;
    if (/^\d+\.?$/.test(text)) return Number(text) <= items.length ? Number(text) - 1 : -1;
    const wanted = text.toLowerCase().replace(/[\s-]+/g, " ");
    const names = items.map(({ label, value }) =>
      [label, String(value)].map((name) => name.toLowerCase().replaceAll("-", " ")),
    );
    const exact = names.findIndex((both) => both.includes(wanted));
    // A lone "q" leaves, as it does everywhere else.
    if (exact >= 0 || wanted === "" || wanted === "q") return exact;
    const matches = names.filter(([label]) => ` ${label}`.includes(` ${wanted}`));
    return matches.length === 1 ? names.indexOf(matches[0] as string[]) : -1;
  }

  #layout(withNotes: boolean, heading: readonly string[], picture?: readonly string[]): Layout {
    const { items } = this.#setup;
    const labelWidth = widest(items.map(({ label }) => label));
    const rows = items.map(({ label, note }, index) => {
      const text = `${index + 1}  ${padEnd(label, labelWidth)}`;
      const entry =
        index === this.#index ? ink.accent.bold(`${glyph("▸", ">")} ${text}`) : `  ${text}`;
      return withNotes && note ? `${entry}  ${paint.dim(note)}` : entry.trimEnd();
    });
    const lines = [...heading, ...(heading.length > 0 ? [""] : []), ...rows];
    const left = picture ? widest(picture) + GAP : 0;
    const top = lines.length - rows.length;
    return {
      lines: picture ? sideBySide([picture, lines], GAP) : lines,
      targetAt: (column, row) =>
        column >= left && items[row - top] ? String(row - top + 1) : undefined,
    };
  }
}

/** Shows a menu and waits for the choice. `null` means back. */
export function choose<Value>(ui: Ui, setup: MenuSetup<Value>): Promise<Value | null> {
  const menu = new Menu(setup);
  ui.show(menu);
  return ui.ask(menu);
}

/** An item for each name, with its note. */
export function itemsOf<Name extends string>(
  names: readonly Name[],
  notes: Readonly<Record<Name, string>>,
): MenuItem<Name>[] {
  return names.map((value) => ({ value, label: capitalize(value), note: notes[value] }));
}
