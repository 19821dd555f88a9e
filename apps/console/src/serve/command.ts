import { type Command, InvalidArgumentError } from "commander";
import { fileName, wholeNumber } from "../arguments";
import type { ServeFlags } from "./serve";

/** Gives the `serve` command its arguments, flags and action. */
export function addServeFlags(command: Command): void {
  command
    .argument("[modules...]", "paths of modules that export a game, to host beside ours")
    .option("--port <n>", "the port, or 0 for any free one (default: 8080, if it is free)", port)
    .option("--host <address>", "where to listen; 0.0.0.0 lets others in", host, "127.0.0.1")
    .option(
      "--store <file|url>",
      "a SQLite file, or a postgres:// URL (default: matches.db in the data folder)",
      fileName,
    )
    .option("--origin <urls...>", "other sites whose pages may connect")
    .option("--proxies <n>", "how many proxies in front add to X-Forwarded-For", wholeNumber)
    .action(async (modules: string[], flags: ServeFlags) => {
      await (await import("./serve")).serve(modules, flags);
    });
}

function port(text: string): number {
  const number = wholeNumber(text);
  if (number < 0 || number > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return number;
}

/** An empty one, most often an unset shell variable, would let the whole network in. */
function host(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must be an address.");
  return text.trim();
}
