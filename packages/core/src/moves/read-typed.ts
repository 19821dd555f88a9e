// A move as a person types it: `pass qs 2c 5d`, `clue "big cat" 2`, or just `qs`.
import { GameError } from "../game-error";
import { type ActionReader, LONGEST_ACTION, splitAction, writeAction } from "./action-text";
import { allows, hasText, oneOf, someOf } from "./arguments";
import { fits } from "./mismatch";
import { type Prompt, WAIT } from "./prompt";
import { TypedLine } from "./typed-line";

/**
 * The action that typed text stands for. Text that fits no prompt still becomes an action if it
 * can, so that the rules' refusal names the argument.
 */
export function readTyped(
  reader: ActionReader,
  typed: string,
  choices: { legalActions: readonly string[]; prompts?: readonly Prompt[] },
): string {
  if (typeof typed !== "string" || typed.length > LONGEST_ACTION) return reader.read(typed).action;
  const prompts = choices.prompts ?? promptsOf(reader, choices.legalActions);
  const exactly = (text: string, open: readonly Prompt[]): string | undefined =>
    readExactly(text, open, choices.prompts !== undefined);
  const [, first = "", rest = ""] = /^([^\s,]*)[\s,]*(.*)$/s.exec(typed.trim()) ?? [];
  const move = reader.moveNamed(first);
  const named = prompts.filter((prompt) => prompt.move === move);
  const spelt = splitAction(typed)?.args;
  if (move && spelt && named.some((prompt) => fits(prompt, spelt))) return writeAction(move, spelt);
  if (named.length > 0) return exactly(rest, named) ?? readLoosely(rest, named);
  const sole = soleMove(prompts);
  // A move that comes too late must not be said as a clue.
  if (move) return sole.some(hasText) ? move : (exactly(typed.trim(), sole) ?? move);
  if (sole.length === 0 || !first) return reader.read(typed).action;
  return exactly(typed.trim(), sole) ?? readLoosely(typed.trim(), sole);
}

/** Prompts that allow just these actions, for a caller that has no others. */
function promptsOf(reader: ActionReader, actions: readonly string[]): Prompt[] {
  return actions.map((action) => {
    const { move, args } = reader.read(action);
    const exact = Object.entries(args).map(([name, value]) => [
      name,
      typeof value === "object" ? someOf(value, value.length) : oneOf([value]),
    ]);
    return { move, args: Object.fromEntries(exact) };
  });
}

/** The prompts of the one move whose name may be left out, if there is one. */
function soleMove(prompts: readonly Prompt[]): Prompt[] {
  const asking = prompts.filter(({ args }) => Object.keys(args).length > 0);
  // Any slip in typing another move would be a text.
  const rivals = asking.some(hasText) ? prompts.filter(({ move }) => move !== WAIT) : asking;
  return rivals.every(({ move }) => move === asking[0]?.move) ? asking : [];
}

/** The one reading in the author's order of arguments, if that is known, or else in another. */
function readExactly(
  text: string,
  prompts: readonly Prompt[],
  isOrdered: boolean,
): string | undefined {
  const line = new TypedLine(text, prompts);
  const readable = prompts.filter(
    ({ args }) => isOrdered || line.unnamed(args).every((alike) => alike.length < 2),
  );
  const readOne = (ordersOf: (args: Prompt["args"]) => string[][]): string | undefined => {
    const actions = new Set<string>();
    for (const prompt of readable) {
      for (const values of ordersOf(prompt.args).flatMap((order) => line.read(prompt, order)))
        actions.add(writeAction(prompt.move, values));
      if (actions.size > 1) throw unclear(prompt);
    }
    return [...actions][0];
  };
  const inOrder = isOrdered ? readOne((args) => [Object.keys(args)]) : undefined;
  return inOrder ?? readOne((args) => line.ordersOf(args));
}

function unclear({ move, args }: Prompt): GameError {
  const form = Object.entries(args).map(
    ([name, { type }]) => `${name}=${type === "someOf" ? "[...]" : "..."}`,
  );
  return new GameError(
    "bad-action",
    `It is not clear which words are for which argument. Name each once, as in: ${move} ${form.join(" ")}`,
  );
}

/** Gives each argument its share of the words, right or wrong, by the alternative that most of them fit. */
function readLoosely(text: string, prompts: readonly Prompt[]): string {
  const line = new TypedLine(text, prompts);
  const tries = prompts.map((prompt) => {
    const values = line.share(prompt);
    // This is a guess, good enough to word a refusal but never to be played.
    if (prompts.some((other) => fits(other, values))) throw unclear(prompt);
    const right = Object.entries(prompt.args).filter(([name, argument]) =>
      allows(argument, values[name]),
    );
    return { action: writeAction(prompt.move, values), right: right.length };
  });
  return tries.reduce((best, other) => (other.right > best.right ? other : best)).action;
}
