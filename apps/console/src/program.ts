import { Command } from "commander";
import { version } from "../package.json";
import { addArenaFlags } from "./arena/command";
import { addAsciiFlag, addCommand } from "./arguments";
import { unknownName } from "./errors";
import { addGameCommands, addRecordFlags } from "./game-commands";
import { printError } from "./terminal/output";

const EXAMPLES = `
Examples:
  games
  games battleship --p2 hard
  games help moonchess`;

/** The commands and their flags. Each action imports its code, so that the others cost nothing. */
export function createProgram(): Command {
  const program = new Command("games")
    .description("Play Battleship, Catch, Moonchess and Quidditch. With no command, a menu.")
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .configureOutput({ outputError: printUsageError });
  addRecordFlags(addAsciiFlag(program)).addHelpText("after", EXAMPLES);
  addGameCommands(program);
  addArenaFlags(
    addCommand(program, "arena", "Rank bots, ours or your own, in a round robin", [
      "arena battleship easy normal hard",
      `arena catch ./my-bot.ts normal --games 50 --options '{"size":12}'`,
      "arena ./my-game.ts random mcts",
    ]),
  );
  addCommand(program, "uci", "Run the Moonchess engine for a UCI interface", ["uci"]).action(
    async () => (await import("./uci/uci")).runUci(),
  );

  // Last, because commands inherit this setting. It lets a mistyped command get a suggestion.
  return program.allowExcessArguments().action(async (flags) => {
    const [unknown] = program.args;
    const names = program.commands.map((command) => command.name());
    if (unknown !== undefined) throw unknownName("command", unknown, names);
    await (await import("./commands/play")).mainMenu(flags);
  });
}

/** Commander quotes what was typed, which may hold anything, and may add a line of suggestions. */
function printUsageError(text: string): void {
  const message = text.trimEnd().replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  printError(message.replace(/\n\((Did you mean .*)\)$/, ". $1"));
}
