import { InputReader } from "@games/core";

/** A word as a whole number from `min` to `max`, or else a `GameError` that names it. */
export function readNumber(
  name: string,
  word: string | undefined,
  min: number,
  max: number,
): number {
  const value = word !== undefined && /^[+-]?\d+$/.test(word) ? Number(word) : word;
  return new InputReader(value, name).integer(min, max);
}

/** The words before the first `keyword`, in any case, and those after it. */
export function splitAt(keyword: string, words: readonly string[]): [string[], string[]] {
  const index = words.findIndex((word) => word.toLowerCase() === keyword);
  return index < 0 ? [[...words], []] : [words.slice(0, index), words.slice(index + 1)];
}

/** Words to quote in a message, cut short if they are long. */
export function quote(words: readonly string[]): string {
  const text = words.join(" ");
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}
