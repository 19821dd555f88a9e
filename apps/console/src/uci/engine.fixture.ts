import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const command = fileURLToPath(new URL("../../dist/games.js", import.meta.url));

/** A running `games uci`, behind pipes. */
export function startEngine() {
  const child = spawn(process.execPath, [command, "uci"]);
  const closed = once(child, "close");
  const output = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  /** The lines up to one that starts with `last`, or up to the end of the output. */
  const read = async (last?: string) => {
    const lines: string[] = [];
    for (let next = await output.next(); !next.done; next = await output.next()) {
      lines.push(next.value);
      if (last && next.value.startsWith(last)) break;
    }
    return lines;
  };
  const exit = async () => ({ lines: await read(), status: (await closed)[0], stderr });
  return {
    exit,
    /** Sends lines, and reads up to the answer that starts with `last`. */
    ask(lines: string, last: string) {
      child.stdin.write(`${lines}\n`);
      return read(last);
    },
    /** Ends the input after `text`. */
    finish(text: string | Buffer = "") {
      child.stdin.end(text);
      return exit();
    },
  };
}
