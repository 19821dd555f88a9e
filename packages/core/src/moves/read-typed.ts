// A move as a person types it: `pass qs 2c 5d`, `clue "big cat" 2`, or just `qs`.
import { type ActionReader, LONGEST_ACTION, splitAction, writeAction } from "./action-text";
import { allows, oneOf, someOf } from "./arguments";
import { fits } from "./mismatch";
import { type Prompt, WAIT } from "./prompt";
import { TypedLine } from "./typed-line";

/**
 * The action that typed text stands for. Text that fits no prompt still becomes an action if it
 * can, so that the rules' refusal names the argument.
 */
export function readTyped(reader: ActionReader, typed: string, prompts: readonly Prompt[]): string {
  if (typeof typed !== "string" || typed.length > LONGEST_ACTION) return reader.read(typed).action;
  const [, first = "", rest = ""] = /^([^\s,]*)[\s,]*(.*)$/s.exec(typed.trim()) ?? [];
  const move = reader.moveNamed(first);
  const named = prompts.filter((prompt) => prompt.move === move);
  const spelt = splitAction(typed)?.args;
  if (move && spelt && named.some((prompt) => fits(prompt, spelt))) return writeAction(move, spelt);
  if (named.length > 0) return readExactly(rest, named) ?? readLoosely(rest, named);
  const sole = soleMove(prompts);
  const bare = readExactly(typed.trim(), sole);
  if (bare !== undefined) return bare;
  if (move) return move;
  return sole.length > 0 && first ? readLoosely(typed.trim(), sole) : reader.read(typed).action;
}

/** Prompts that allow just these actions, for a caller that has no others. */
export function promptsOf(reader: ActionReader, actions: readonly string[]): Prompt[] {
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
  const isText = asking.some(({ args }) => Object.values(args).some(({ type }) => type === "text"));
  // Any slip in typing another move would be a text.
  const rivals = isText ? prompts.filter(({ move }) => move !== WAIT) : asking;
  return rivals.every(({ move }) => move === asking[0]?.move) ? asking : [];
}

/** The author's order of arguments comes first. Another counts only if it gives one reading. */
function readExactly(text: string, prompts: readonly Prompt[]): string | undefined {
  const line = new TypedLine(text, prompts);
  const readAll = (ordersOf: (args: Prompt["args"]) => string[][]): string[] =>
    prompts.flatMap((prompt) =>
      ordersOf(prompt.args).flatMap((order) => {
        const values = line.read(prompt, order);
        return values ? writeAction(prompt.move, values) : [];
      }),
    );
  const [inOrder] = readAll((args) => [Object.keys(args)]);
  if (inOrder !== undefined) return inOrder;
  const others = new Set(readAll((args) => line.ordersOf(args)));
  return others.size === 1 ? [...others][0] : undefined;
}

/** Gives each argument its share of the words, right or wrong, by the alternative that most of them fit. */
function readLoosely(text: string, prompts: readonly Prompt[]): string {
  const line = new TypedLine(text, prompts);
  const tries = prompts.map((prompt) => {
    const values = line.share(prompt);
    const right = Object.entries(prompt.args).filter(([name, argument]) =>
      allows(argument, values[name]),
    );
    return { action: writeAction(prompt.move, values), right: right.length };
  });
  return tries.reduce((best, other) => (other.right > best.right ? other : best)).action;
}
