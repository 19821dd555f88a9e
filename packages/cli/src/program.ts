import { list } from "@games/common/wording";
import { Command, CommanderError } from "commander";
import { version as ownVersion } from "../package.json";
import { addArena } from "./arena/command";
import { addAsciiFlag, addCommand, addExamples } from "./arguments";
import { type Catalog, examplesOf } from "./catalog";
import { addGameCommands, addRecordFlags } from "./commands/game-commands";
import { pickName, UsageError, unknownName } from "./errors";
import { addGym } from "./gym/command";
import { addProjectCommands } from "./project/commands";
import { addServe } from "./serve/command";
import { addSolve } from "./solve/command";
import { addStore } from "./store/command";
import { fail } from "./terminal/exit";
import { printError, write } from "./terminal/output";
import { useAscii } from "./terminal/style";

/** Each adds its commands and flags. An action imports its code, so that the others cost nothing. */
const COMMANDS = [
  addGameCommands,
  addArena,
  addSolve,
  addGym,
  addServe,
  addStore,
  addProjectCommands,
];

/** Runs the command with these arguments, and sets the process's exit status. */
export async function main(
  args: readonly string[],
  catalog: Catalog,
  version = ownVersion,
): Promise<void> {
  useAscii(false);
  try {
    await createProgram(catalog, version).parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has printed its help, its version or its complaint already.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else fail(error);
  }
}

function createProgram(catalog: Catalog, version: string): Command {
  const titles = [...catalog.entries].map(([id, { game }]) => game.title ?? id);
  const hasMenu = titles.length > 0;
  const program = new Command("games")
    .description(
      hasMenu ? `Play ${list(titles)}. With no command, a menu.` : "Play your own games.",
    )
    .version(version)
    .enablePositionalOptions()
    .helpCommand(false)
    .hook("preSubcommand", handFlagsOn)
    .exitOverride()
    .configureOutput({ writeOut: write, outputError: printUsageError });
  addRecordFlags(addAsciiFlag(program));
  addExamples(program, hasMenu ? ["", ...examplesOf(catalog, "games")] : ["play ./my-game.ts"]);
  for (const add of COMMANDS) add(program, catalog);

  const names = (): string[] => program.commands.map((command) => command.name());
  addCommand(program, "help [command]", "Show a command's flags", ["help play"]).action(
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
    if (!hasMenu) program.help();
    await (await import("./commands/play")).mainMenu(catalog, flags);
  });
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
