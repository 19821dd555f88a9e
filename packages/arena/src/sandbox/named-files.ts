import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";

const CODE = /\.(py|java|class|jar|[cm]?[jt]sx?|so|node|wasm|sh|rb|pl|lua|php|r|jl)$/i;
const WORD = /[\p{L}\p{N}_]+/gu;
const MOST_READ = 2 ** 24;

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/**
 * What lies beside a bot and is named in its code, or in code so named: `import helper` names
 * helper.py. That tells whose a file is, in any language.
 *
 * @param bots - The bots' files, which are not followed.
 */
export function namedBy(file: string, bots: readonly string[]): ReadonlySet<string> {
  const beside = readdirSync(dirname(file)).map((name) => ({
    other: join(dirname(file), name),
    stem: parse(name)
      .name.replace(/[.$].*/, "")
      .match(WORD),
  }));
  const named = new Set([file]);
  for (const path of named) {
    if (path !== file && (!isCode(path) || bots.includes(path))) continue;
    const words = wordsIn(path);
    for (const { other, stem } of beside) {
      if (stem?.every((word) => words.has(word))) named.add(other);
    }
  }
  return named;
}

function wordsIn(path: string): ReadonlySet<string> {
  try {
    const stats = statSync(path);
    const text = stats.isFile() && stats.size <= MOST_READ ? readFileSync(path, "utf8") : "";
    return new Set(text.match(WORD));
  } catch {
    // What we cannot read, nor can the bot.
    return new Set();
  }
}
