import { ENCODINGS } from "@games/common/json-file";
import { type GameTypes, isGameError, type Ruleset } from "@games/core";
import { Quit } from "../errors";

const SYNONYMS = new Map([
  ["q", "quit"],
  ["exit", "quit"],
  ["?", "help"],
]);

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

/** What each word does that a person may type in place of an answer, with or without a slash. */
export type Commands<Answer> = Readonly<Record<string, () => Answer | Promise<Answer>>>;

/** Keys and clicks stand for typed answers, so that every answer is checked in one place. */
export interface Question<Answer> {
  readonly prompt: string;
  /** Throws a {@link Refusal} or a `GameError` to have the question asked again. */
  read(text: string): Answer | Promise<Answer>;
  /** A question that has them, even as `{}`, also takes `quit`. */
  readonly commands?: Commands<Answer>;
  /** Whether the text is for `read`, though it may be a command's name. */
  isAnswer?(text: string): boolean;
  /** Takes a named key, such as an arrow, or Enter on an empty line. May give an answer's text. */
  onKey?(name: string): string | undefined;
  /** Takes a click on a layout's target, or on none. May give an answer's text. */
  onClick?(target: string | undefined): string | undefined;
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

/** A command or a `read` that only says this, and has the question asked again. */
export function refuse(message: string): () => never {
  return () => {
    throw new Refusal(message);
  };
}

/** The action that the text spells, if it spells one. */
export function actionIn<T extends GameTypes>(text: string, rules: Ruleset<T>): T["action"] | null {
  try {
    return rules.parseAction(text);
  } catch (error) {
    if (isGameError(error)) return null;
    throw error;
  }
}

/** The answer that `text` gives, or else nothing, after telling the person why. */
export async function tryAnswer<Answer>(
  ui: Ui,
  question: Question<Answer>,
  text: string,
): Promise<{ answer: Answer } | undefined> {
  try {
    if (text.includes("\0")) throw new Refusal(`That is not text in ${ENCODINGS}.`);
    return { answer: await answerOf(question, text.trim()) };
  } catch (error) {
    if (!(error instanceof Refusal || isGameError(error))) throw error;
    ui.notice(error.message);
    return undefined;
  }
}

function answerOf<Answer>(question: Question<Answer>, text: string): Answer | Promise<Answer> {
  if (!question.commands || question.isAnswer?.(text)) return question.read(text);
  const typed = text.toLowerCase().replace(/^\//, "");
  const word = SYNONYMS.get(typed) ?? typed;
  if (word === "quit") throw new Quit();
  const command = new Map(Object.entries(question.commands)).get(word);
  return command ? command() : question.read(text);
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
