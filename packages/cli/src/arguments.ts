import { parseJsonFile } from "@games/common/json-file";
import { type Command, InvalidArgumentError } from "commander";
import { pickName } from "./errors";
import { useAscii } from "./terminal/style";

/** Adds a command that has `--ascii`, and examples in its help. */
export function addCommand(
  program: Command,
  usage: string,
  description: string,
  examples: readonly string[],
): Command {
  return addExamples(addAsciiFlag(program.command(usage).description(description)), examples);
}

export function addExamples(command: Command, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  games ${example}`.trimEnd());
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

/** Adds `--ascii`, which takes effect as soon as it is read. */
export function addAsciiFlag(command: Command): Command {
  return command.option("--ascii", "write no characters beyond ASCII").on("option:ascii", useAscii);
}

/** Reads a flag's value as one of `names`, with a suggestion if it is none. */
export function oneOf(kind: string, names: readonly string[]): (text: string) => string {
  return (text) => pickName(kind, text, names);
}

/** Reads a flag's value as a whole number. Its range is for whoever uses it to check. */
export function wholeNumber(text: string): number {
  if (!/^\s*[+-]?\d{1,15}\s*$/.test(text)) {
    throw new InvalidArgumentError("It must be a whole number.");
  }
  return Number(text);
}

/** Reads a file's name. An empty one is most often an unset shell variable. */
export function fileName(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must name a file.");
  return text;
}

/** Reads a flag's value as a JSON object. */
export function jsonObject(text: string): object {
  try {
    const value = parseJsonFile(Buffer.from(text));
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch (error) {
    throw new InvalidArgumentError(`It ${(error as Error).message}`);
  }
  throw new InvalidArgumentError('It must be a JSON object, such as {"size":12}.');
}
