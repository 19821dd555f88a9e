// Actions for prompts with too many to list, or to try.
import type { Rng } from "../../contract";
import { splitAction, writeAction } from "../../moves/action-text";
import { drawWay } from "../../moves/combinations";
import { fits } from "../../moves/mismatch";
import type { Item, Prompt } from "../../moves/prompt";
import { pick, shuffle } from "../../random/chance";

/** A random answer to the prompt. The move's `check` may yet refuse it. */
export function drawAction(prompt: Prompt, rng: Rng): string {
  return writeAction(prompt.move, drawWay(prompt, rng));
}

/** The action with a small change to one argument, half the time after `other`. It may not be legal. */
export function vary(action: string, other: string, prompts: readonly Prompt[], rng: Rng): string {
  const { move, args = {} } = splitAction(action) ?? {};
  const prompt = prompts.find((one) => one.move === move && fits(one, args));
  if (!prompt || Object.keys(args).length === 0) return action;
  const [name, argument] = pick(Object.entries(prompt.args), rng);
  const borrowed = rng.int(2) === 0 ? splitAction(other)?.args[name] : undefined;
  let value = (borrowed ?? drawWay(prompt, rng)[name]) as Item | Item[];
  if (argument.type === "integer") {
    // A step of any size, as nothing says how near the best is.
    const reach = 2 ** rng.int((argument.max - argument.min).toString(2).length);
    value = (args[name] as number) + pick([-1, 1], rng) * Math.ceil(rng.float() * reach);
  } else if (argument.type === "someOf") {
    // One item fewer, one more, or one for another.
    const kind = rng.int(3);
    const added = shuffle([value].flat(), rng).slice(0, kind === 0 ? 0 : 1);
    value = [...shuffle(args[name] as Item[], rng).slice(kind === 1 ? 0 : 1), ...added];
  }
  return writeAction(prompt.move, { ...args, [name]: value });
}
