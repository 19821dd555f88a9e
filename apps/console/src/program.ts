import { Command } from "commander";
import { version } from "../package.json";
import { addArenaFlags } from "./arena/command";
import { pickName } from "./errors";
import { printError } from "./terminal/output";
import { useAscii } from "./terminal/style";

/** The commands and their flags. Each action imports its code, so that the others cost nothing. */
export function createProgram(): Command {
  const program = new Command("games")
    .description("Play Battleship, Catch, Moonchess and Quidditch. With no command, a menu.")
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .configureOutput({ outputError: printUsageError });
  addAsciiFlag(program);
  addArenaFlags(
    addCommand(program, "arena", "rank bots, ours or your own, in a round robin", [
      "arena battleship easy normal hard",
      `arena catch ./my-bot.ts normal --games 50 --options '{"size":12}'`,
      "arena ./my-game.ts random mcts",
    ]),
  );

  return program.allowExcessArguments().action(() => {
    const [unknown] = program.args;
    const names = program.commands.map((command) => command.name());
    if (unknown !== undefined) pickName("command", unknown, names);
    program.help();
  });
}

/** Adds a command that has `--ascii`, and examples in its help. */
export function addCommand(
  program: Command,
  usage: string,
  description: string,
  examples: readonly string[],
): Command {
  const lines = examples.map((example) => `  games ${example}`).join("\n");
  const command = program.command(usage).description(description);
  return addAsciiFlag(command).addHelpText("after", `\nExamples:\n${lines}`);
}

function addAsciiFlag(command: Command): Command {
  return command.option("--ascii", "write no characters beyond ASCII").on("option:ascii", useAscii);
}

/** Commander quotes what was typed, which may hold anything, and may add a line of suggestions. */
function printUsageError(text: string): void {
  const message = text.trimEnd().replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  printError(message.replace(/\n\((Did you mean .*)\)$/, ". $1"));
}
