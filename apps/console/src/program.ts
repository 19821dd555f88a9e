import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addArenaFlags } from "./arena/command";
import { addTrustFlags } from "./arena/trust";
import { addAsciiFlag, addCommand } from "./arguments";
import { addGameCommands, addRecordFlags } from "./commands/game-commands";
import { pickName, UsageError, unknownName } from "./errors";
import { addServeFlags } from "./serve/command";
import { addSolveFlags } from "./solve/command";
import { addTablesFlags } from "./tables/command";
import { fail } from "./terminal/exit";
import { printError, write } from "./terminal/output";
import { useAscii } from "./terminal/style";

const EXAMPLES = `
Examples:
  games
  games battleship --p2 hard
  games help moonchess`;

/** Runs the command with these arguments, and sets the process's exit status. */
export async function main(args: readonly string[]): Promise<void> {
  useAscii(false);
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has printed its help, its version or its complaint already.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else fail(error);
  }
}

/** The commands and their flags. Each action imports its code, so that the others cost nothing. */
function createProgram(): Command {
  const program = new Command("games")
    .description("Play Battleship, Catch, Moonchess and Quidditch. With no command, a menu.")
    .version(version)
    .enablePositionalOptions()
    .helpCommand(false)
    .hook("preSubcommand", handFlagsOn)
    .exitOverride()
    .configureOutput({ writeOut: write, outputError: printUsageError });
  addRecordFlags(addAsciiFlag(program)).addHelpText("after", EXAMPLES);
  addGameCommands(program);
  addTrustFlags(program);
  addToolCommands(program);

  const names = (): string[] => program.commands.map((command) => command.name());
  addCommand(program, "help [command]", "Show a command's flags", ["help catch"]).action(
    (given?: string) => {
      const name = given === undefined ? undefined : pickName("command", given, names());
      (program.commands.find((command) => command.name() === name) ?? program).help();
    },
  );

  // Last, because commands inherit these settings. They let a mistyped command get a suggestion.
  program.allowExcessArguments().passThroughOptions();
  return program.action(async (flags) => {
    const [unknown] = program.args;
    if (unknown !== undefined) throw unknownName("command", unknown, names());
    await (await import("./commands/play")).mainMenu(flags);
  });
}

/** The commands that are not for playing: contests, solvers, the server and the engine. */
function addToolCommands(program: Command): void {
  addArenaFlags(
    addCommand(program, "arena", "Run a contest of bots, ours or your own, in any language", [
      "arena battleship easy normal hard",
      "arena battleship ann/bot.py bob/Bot.java normal --keep-going --report results",
      `arena catch ./my-bot.ts normal --games 50 --options '{"size":12}'`,
      "arena ./my-game.ts random mcts",
    ]),
  );
  addSolveFlags(
    addCommand(program, "solve", "Find how to play a small game so that nobody can exploit it", [
      "solve ./kuhn-poker.ts --save kuhn.json",
      `solve battleship --options '{"width":2,"height":2,"fleet":[2]}' --exclude auto`,
    ]),
  );
  addTablesFlags(
    addCommand(program, "tables", "Solve Moonchess, for exact hints and a perfect bot", [
      "tables",
      "tables --pieces 7",
    ]),
  );
  addServeFlags(
    addCommand(program, "serve", "Host the site and online play, for our games and your own", [
      "serve",
      "serve ./my-game.ts --host 0.0.0.0 --port 8080",
      "serve --store postgres://games@db.example.com/games",
    ]),
  );
  addCommand(program, "uci", "Run the Moonchess engine for a UCI interface", ["uci"]).action(
    async () => (await import("./uci/uci")).runUci(),
  );
}

/** A flag before the command's name counts as one after it. */
function handFlagsOn(program: Command, command: Command): void {
  for (const [name, value] of Object.entries(program.opts())) {
    if (!command.options.some((option) => option.attributeName() === name)) {
      throw new UsageError(`games ${command.name()} does not take --${name}.`);
    }
    command.setOptionValue(name, value);
  }
}

/** Commander quotes what was typed, which may hold anything, and may add a line of suggestions. */
function printUsageError(text: string): void {
  const message = text.trimEnd().replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  const line = message.replace(/\n\((Did you mean .*)\)$/, ". $1");
  printError(/[.?]$/.test(line) ? line : `${line}. See --help.`);
}
