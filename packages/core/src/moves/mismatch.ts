import { show } from "../show";
import { allows, describeArgument, lacking, nameSome } from "./arguments";
import type { Argument, Choice, Prompt, Values } from "./prompt";

const MOST_ALTERNATIVES_NAMED = 8;

export function fits({ args }: Prompt, values: Values): boolean {
  for (const name in args) if (!allows(args[name] as Argument, values[name])) return false;
  for (const name in values) if (!Object.hasOwn(args, name)) return false;
  return true;
}

/** Why a choice fits none of the prompts: it names the argument, and what that allows. */
export function describeMismatch(
  prompts: readonly Prompt[],
  { move, args: values }: Choice,
): string {
  const alternatives = prompts.filter((prompt) => prompt.move === move);
  if (alternatives.length === 0) {
    const open = new Set(prompts.map((prompt) => prompt.move));
    return `${show(move)} cannot be played now. You may: ${[...open].join(", ")}.`;
  }
  const given = Object.keys(values);
  const alike = alternatives.filter(({ args }) => given.every((name) => Object.hasOwn(args, name)));
  if (alike.length === 0) {
    const forms = alternatives.map(({ args }) => Object.keys(args).join(" and ") || "no arguments");
    return `${move} takes ${[...new Set(forms)].join(", or ")}.`;
  }
  // A later argument depends on the earlier, so the alternatives that fit longest are those meant.
  const misses = alike.map(({ args }) => {
    const entries = Object.entries(args);
    const at = entries.findIndex(([name, argument]) => !allows(argument, values[name]));
    const [name, argument] = entries[at] as [string, Argument];
    return { at, name, argument };
  });
  const { name, argument, at } = misses.reduce((best, miss) => (miss.at > best.at ? miss : best));
  const meant = misses.filter((miss) => miss.at === at && miss.name === name);
  const allowed = [...new Set(meant.map((miss) => describeArgument(miss.argument)))];
  const named = allowed.slice(0, MOST_ALTERNATIVES_NAMED).join(" or ");
  const more = allowed.length > MOST_ALTERNATIVES_NAMED ? " or others" : "";
  const hint =
    argument.type === "oneOf" && argument.hint ? `${argument.hint.replace(/[.!]$/, "")}: ` : "";
  return `${hint}${name} must be ${named}${more}, ${describeGiven(argument, values[name])}.`;
}

function describeGiven(argument: Argument, value: Values[string] | undefined): string {
  if (value === undefined) return "but is missing";
  if (typeof value !== "object") return `not ${show(value)}`;
  const absent = argument.type === "someOf" ? lacking(argument, value) : undefined;
  if (argument.type !== "someOf" || absent === undefined) return `not ${value.length} of them`;
  return `but there is no ${argument.items.includes(absent) ? "other " : ""}${nameSome([absent])}`;
}
