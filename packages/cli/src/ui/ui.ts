import { ENCODINGS } from "@games/common/json-file";
import { isGameError } from "@games/core";

/** One way to draw a page. */
export interface Layout {
  readonly lines: readonly string[];
  /** What a click at this place means, counted from the layout's top left. */
  targetAt?(column: number, row: number): string | undefined;
}

/** What is on the screen. It is drawn anew after every key, so it may read changing state. */
export interface Page {
  readonly title: string;
  /** From the roomiest to the most compact. The first that fits the window is drawn. */
  layouts(): Iterable<Layout>;
  /** The keys and commands that work now. */
  readonly help?: string;
}

/** Keys and clicks stand for typed answers, so that every answer is checked in one place. */
export interface Question<Answer> {
  readonly prompt: string;
  /** Throws a {@link Refusal} or a `GameError` to have the question asked again. */
  read(text: string): Answer | Promise<Answer>;
  /** Takes a named key, such as an arrow, or Enter on an empty line. May give an answer's text. */
  onKey?(name: string): string | undefined;
  /** Takes a click on a layout's target, or on none. May give an answer's text. */
  onClick?(target: string | undefined): string | undefined;
  /** Whether the text is a move, though it may be the name of one of a table's commands. */
  isMove?(text: string): boolean;
  /** Takes the line as it is being typed. */
  onTyping?(text: string): void;
  /** Whether a person may answer with Enter alone. Blank lines in a pipe are always skipped. */
  readonly isOptional?: boolean;
  /** Whether a transcript must leave the answer out. */
  readonly isSecret?: boolean;
}

/** How the games talk to people: a full screen at a terminal, and a transcript elsewhere. */
export interface Ui {
  /** Whether pages replace each other and leave no trace. */
  readonly isLive: boolean;
  /** Makes this the current page. A transcript prints it only before a question. */
  show(page: Page): void;
  /** Adds lines to a transcript. A screen ignores them, because its page shows the same. */
  tell(lines: readonly string[]): void;
  /** Shows one line of untrusted text until the next answer. */
  notice(text: string): void;
  /** Reports trouble that does not stop the game. It reaches standard error. */
  warn(text: string): void;
  /** Prints lines that stay in the terminal after the command has ended. */
  keep(lines: readonly string[]): void;
  /**
   * @param signal - Withdraws the question, which then rejects. What was typed stays for the next.
   * @throws `EndOfInput`, if no answer can come.
   */
  ask<Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Answer>;
  /** Waits, if someone is watching and has not typed ahead. */
  pause(ms: number): Promise<void>;
  /** Holds a screen's page until Enter. A transcript goes straight on. */
  waitForEnter(prompt: string): Promise<void>;
  close(): void;
}

/** An answer that will not do. The message says why, in one line. */
export class Refusal extends Error {}

/** The answer that `text` gives, or else nothing, after telling the person why. */
export async function tryAnswer<Answer>(
  ui: Ui,
  question: Question<Answer>,
  text: string,
): Promise<{ answer: Answer } | undefined> {
  try {
    if (text.includes("\0")) throw new Refusal(`That is not text in ${ENCODINGS}.`);
    return { answer: await question.read(text.trim()) };
  } catch (error) {
    if (!(error instanceof Refusal || isGameError(error))) throw error;
    ui.notice(error.message);
    return undefined;
  }
}

/** The first layout that fits, or else the last. No later one is drawn. */
export function pickLayout(layouts: Iterable<Layout>, fits: (layout: Layout) => boolean): Layout {
  let picked: Layout = { lines: [] };
  for (picked of layouts) if (fits(picked)) break;
  return picked;
}

/** Layouts that cannot be clicked. */
export function plainLayouts(...drawings: (readonly string[])[]): Layout[] {
  return drawings.map((lines) => ({ lines }));
}
