import { InvalidArgumentError } from "commander";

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
