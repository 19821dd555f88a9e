import { glyph, ink, paint } from "../terminal/style";
import { clip, padEnd, safe, widest } from "../terminal/text";
import { stepOf } from "./cursor";
import type { Layout } from "./ui";

const MOST_COLUMNS = 76;
/** The pointer, and the brackets of one that is on. */
const TRIM = 3;

/** Something to press. Its label may be users' text. */
export interface Button {
  readonly label: string;
  readonly isOn?: boolean;
  /** Whether it cannot be pressed now. */
  readonly isOff?: boolean;
  /** May give an answer's text. */
  press(): string | undefined;
}

interface Row {
  readonly buttons: readonly Button[];
  /** The number of its first button, and the width of each. */
  readonly first: number;
  readonly cell: number;
}

/** Groups of buttons, for the arrows and the mouse. The pointer hides until an arrow is pressed, so a stray Enter is harmless. */
export class ButtonGrid {
  /** The button that the pointer is at, counted through all the groups. */
  index = 0;
  isShown = false;
  readonly #groups: () => readonly (readonly Button[])[];

  constructor(groups: () => readonly (readonly Button[])[]) {
    this.#groups = groups;
  }

  onKey(name: string): string | undefined {
    const rows = this.#rows();
    const { length } = this.#groups().flat();
    if (name === "enter") return this.isShown ? this.onClick(`${this.index}`) : undefined;
    const [across, down] = stepOf(name);
    if (length === 0 || across + down === 0) return undefined;
    if (this.isShown) {
      const at = this.#rowAt(rows);
      const [from, to] = [rows[at] as Row, rows.at((at + down) % rows.length) as Row];
      const column = Math.min(this.index - from.first, to.buttons.length - 1);
      this.index = (to.first + column + across + length) % length;
    }
    this.isShown = true;
    return undefined;
  }

  onClick(target: string | undefined): string | undefined {
    if (target === undefined) return undefined;
    this.index = Number(target);
    const button = this.#groups().flat()[this.index];
    return button?.isOff ? undefined : button?.press();
  }

  /** At most so many rows, around the pointer. */
  draw(most: number): Layout {
    const rows = this.#rows();
    const start = Math.max(0, Math.min(this.#rowAt(rows) - (most >> 1), rows.length - most));
    const shown = rows.slice(start, start + most);
    const lines = shown.map(({ buttons, first, cell }) =>
      buttons
        .map((button, at) => this.#draw(button, first + at, cell))
        .join("")
        .trimEnd(),
    );
    return {
      lines: rows.length > most ? [...lines, paint.dim("Up and down show more.")] : lines,
      targetAt(column, row): string | undefined {
        const { buttons = [], first = 0, cell = 1 } = shown[row] ?? {};
        const at = Math.floor(column / cell);
        return buttons[at] && `${first + at}`;
      },
    };
  }

  #draw({ label, isOn, isOff }: Button, index: number, cell: number): string {
    const name = clip(safe(label), cell - TRIM);
    const text = isOn ? ink.good.bold(`[${name}]`) : (isOff ? paint.dim : paint.bold)(` ${name} `);
    const isPointed = this.isShown && index === this.index;
    return padEnd(isPointed ? ink.accent(glyph("▸", ">")) + paint.inverse(text) : ` ${text}`, cell);
  }

  #rowAt(rows: readonly Row[]): number {
    return Math.max(0, rows.filter(({ first }) => first <= this.index).length - 1);
  }

  #rows(): Row[] {
    const columns = Math.min(MOST_COLUMNS, process.stdout.columns || MOST_COLUMNS);
    const rows: Row[] = [];
    let first = 0;
    for (const group of this.#groups()) {
      const cell = Math.min(columns, widest(group.map(({ label }) => safe(label))) + TRIM);
      const length = Math.floor(columns / cell);
      for (let at = 0; at < group.length; at += length) {
        rows.push({ buttons: group.slice(at, at + length), first: first + at, cell });
      }
      first += group.length;
    }
    return rows;
  }
}
