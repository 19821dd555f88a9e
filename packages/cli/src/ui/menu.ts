import { capitalize } from "@games/common/wording";
import { glyph, ink, paint } from "../terminal/style";
import { padEnd, sideBySide, widest } from "../terminal/text";
import { type Layout, type Question, Refusal, type Ui } from "./ui";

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

const HELP = "Arrows and Enter, a number, a name or a click. Esc goes back.";
const GAP = 3;

/** Shows a menu and waits for the choice. `null` means back. */
export function choose<Value>(ui: Ui, setup: MenuSetup<Value>): Promise<Value | null> {
  return ui.ask(showMenu(ui, setup));
}

/** Shows a menu, and gives its question, which takes arrow keys, a click, a number or a name. */
export function showMenu<Value>(ui: Ui, setup: MenuSetup<Value>): Question<Value | null> {
  const { title, items, initial } = setup;
  const start = items.findIndex(({ value }) => value === initial);
  let index = Math.max(0, start);
  ui.show({ title, help: HELP, layouts: () => drawMenu(setup, index) });
  return {
    prompt: "Choice:",
    commands: { back: () => null },
    isAnswer: (text) => find(items, text) >= 0,
    read(text): Value {
      const item = items[find(items, text)];
      if (!item) throw new Refusal(`Choose a number from 1 to ${items.length}, or type a name.`);
      return item.value;
    },
    onKey(name): string | undefined {
      if (name === "enter") return String(index + 1);
      if (name === "up") index = (index + items.length - 1) % items.length;
      if (name === "down" || name === "tab") index = (index + 1) % items.length;
      return name === "escape" ? "/back" : undefined;
    },
    onClick: (target) => target,
    onTyping(text): void {
      const found = find(items, text.trim());
      if (found >= 0) index = found;
    },
  };
}

/** An item for each name, with its note. */
export function itemsOf<Name extends string>(
  names: readonly Name[],
  notes: Readonly<Record<Name, string>> | undefined,
): MenuItem<Name>[] {
  return names.map((value) => ({ value, label: capitalize(value), note: notes?.[value] }));
}

/** The item with that number or name, or the only one with a word that starts so; else -1. */
function find(items: readonly MenuItem<unknown>[], text: string): number {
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

/** The notes give way first, then the picture, and last the heading. */
function drawMenu({ items, heading = [], picture }: MenuSetup<unknown>, index: number): Layout[] {
  const labelWidth = widest(items.map(({ label }) => label));
  const draw = (above: readonly string[], left?: readonly string[]): Layout[] =>
    [true, false].map((withNotes) => {
      const rows = items.map(({ label, note }, at) => {
        const text = `${at + 1}  ${padEnd(label, labelWidth)}`;
        const entry = at === index ? ink.accent.bold(`${glyph("▸", ">")} ${text}`) : `  ${text}`;
        return withNotes && note ? `${entry}  ${paint.dim(note)}` : entry.trimEnd();
      });
      const lines = above.length > 0 ? [...above, "", ...rows] : rows;
      const [top, indent] = [lines.length - rows.length, left ? widest(left) + GAP : 0];
      return {
        lines: left ? sideBySide([left, lines], GAP) : lines,
        targetAt: (column, row) =>
          column >= indent && items[row - top] ? String(row - top + 1) : undefined,
      };
    });
  return [...(picture ? draw(heading, picture) : []), ...draw(heading), ...draw([])];
}
