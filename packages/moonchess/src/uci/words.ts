/** A word as a number if it spells one, and else as it is, for an `InputReader` to refuse. */
export function toNumber(word: string | undefined): number | string | undefined {
  return word !== undefined && /^[+-]?\d+(\.\d*)?$/.test(word) ? Number(word) : word;
}

/** The words before the first `keyword`, in any case, and those after it. */
export function splitAt(keyword: string, words: readonly string[]): [string[], string[]] {
  const index = words.findIndex((word) => word.toLowerCase() === keyword);
  return index < 0 ? [[...words], []] : [words.slice(0, index), words.slice(index + 1)];
}

/** Words to quote in a message, escaped, and cut short if they are long. */
export function quote(words: readonly string[]): string {
  const text = words.join(" ");
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}
