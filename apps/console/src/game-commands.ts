import { battleshipBots, battleshipModes, battleshipPresets } from "@games/battleship";
import { catchBots } from "@games/catch";
import { CATALOGUE, type GameId } from "@games/common/catalogue";
import { list } from "@games/common/wording";
import { moonchessBots, moonchessVariants } from "@games/moonchess";
import type { Command } from "commander";
import { addCommand, fileName, oneOf, wholeNumber } from "./arguments";

const SEED = "the same seed and moves give the same game";
const JSON_ONLY = "no screens: print only the outcome and the record";

/** Adds the commands that play, resume and replay games. */
export function addGameCommands(program: Command): void {
  const presets = Object.keys(battleshipPresets);
  const variants = Object.keys(moonchessVariants);

  addGame(program, "battleship", battleshipBots, [
    "battleship",
    "battleship --preset classic --mode salvo --p2 hard",
  ])
    .option("--preset <name>", list(presets, "or"), oneOf("preset", presets))
    .option("--mode <mode>", list(battleshipModes, "or"), oneOf("mode", battleshipModes))
    .action(({ preset, mode }, command) => play("battleship", { preset, mode }, command));

  addGame(program, "catch", catchBots, ["catch", "catch --hidden 10 --fragile --p2 normal"])
    .option("--hidden <count>", "hide up to 10 squares that grow or shorten a worm", wholeNumber)
    .option("--fragile", "a worm dies of touching itself")
    .option("--no-glide", "a worm moves one square for each key press")
    .action(({ hidden, fragile, glide }, command) =>
      play("catch", { hidden, fragile, glide }, command),
    );

  addGame(program, "moonchess", moonchessBots, [
    "moonchess --p2 normal",
    'moonchess --fen "k4/5/1K3/5/4S w" --p2 easy',
  ])
    .option("--variant <name>", list(variants, "or"), oneOf("variant", variants))
    .option("--fen <fen>", "the position to start from")
    .action(({ variant, fen }, command) => play("moonchess", { variant, fen }, command));

  addGame(program, "quidditch", undefined, [
    "quidditch --teams teams.json --seed final",
    "quidditch --odds --rounds 20",
  ])
    .option("--teams <file>", 'JSON with the rosters: { "home": {...}, "away": {...} }', fileName)
    .option("--rounds <count>", "the most rounds to play (default: 100)", wholeNumber)
    .option("--odds", "show the exact odds, and play no match")
    .action(async (flags) => (await import("./commands/quidditch")).quidditch(flags));

  addCommand(program, "demo", "Bots play all four games", ["demo", "demo --seed 7 --json"])
    .option("--seed <seed>", SEED)
    .option("--json", "print only a list of each game's outcome and record")
    .action(async (flags) => (await import("./commands/demo")).demo(flags));

  const resume = addCommand(program, "resume", "Go on with a saved game", [
    "resume game.json --p2 hard",
  ]);
  addSeatFlags(resume, "human (the default) or a bot's name")
    .argument("<file>", "the saved game", fileName)
    .option("--save <file>", "save there, and not back to the same file", fileName)
    .option("--json", JSON_ONLY)
    .action(async (file: string, flags) => (await import("./commands/resume")).resume(file, flags));

  addCommand(program, "replay", "Watch a saved game, step by step", ["replay game.json"])
    .argument("<file>", "the saved game", fileName)
    .option("--json", JSON_ONLY)
    .option("--game <module>", "for a game of your own: the module with its Ruleset", fileName)
    .action(async (file: string, flags) => {
      if (flags.game === undefined) return (await import("./commands/replay")).replay(file, flags);
      const { replayWithModule } = await import("./arena/replay-with-module");
      await replayWithModule(file, flags.game, flags.json);
    });

  addCommand(program, "scores", "Battleship's high scores", ["scores"])
    .option("--json", "print them all as JSON, each table best first")
    .action(async (flags) => (await import("./commands/scores")).scores(flags));
}

/** Adds `--seed` and `--save`. */
export function addRecordFlags(command: Command): Command {
  return command
    .option("--seed <seed>", SEED)
    .option("--save <file>", "keep the game's record there, after every move", fileName);
}

function addGame(
  program: Command,
  id: GameId,
  bots: object | undefined,
  examples: string[],
): Command {
  const command = addCommand(program, id, CATALOGUE[id].summary, examples);
  if (bots) addSeatFlags(command, `${list(["human", ...Object.keys(bots)], "or")}; skips the menu`);
  return addRecordFlags(command).option("--json", JSON_ONLY);
}

function addSeatFlags(command: Command, who: string): Command {
  return command
    .option("--p1 <who>", `Player 1: ${who}`)
    .option("--p2 <who>", "Player 2, likewise");
}

async function play(id: GameId, options: object, command: Command): Promise<void> {
  await (await import("./commands/play")).playGame(id, options, command.opts());
}
