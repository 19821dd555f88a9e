import { existsSync } from "node:fs";
import { list } from "@games/common/wording";
import { type GameTypes, isGameError } from "@games/core";
import { type Command, Option } from "commander";
import { addCommand, fileName, jsonObject, wholeNumber } from "../arguments";
import type { Catalog } from "../catalog";
import { botsOfEntry, type GameEntry } from "../entry";
import { blameFlag, UsageError } from "../errors";
import { addGuestFlags, addMatchFlags, NEED_A_SERVER } from "../online/flags";
import { HUMAN } from "../play/lineup";

const SEED = "the same seed and moves give the same game";
const JSON_ONLY = "no screens: print only the outcome and the record";
const OWN_GAME = "for a game of your own: its module";

/** Adds the commands that play, resume and replay games. */
export function addGameCommands(program: Command, catalog: Catalog): void {
  program.hook("preSubcommand", addGivenSeatFlags);
  for (const entry of catalog.entries.values()) addGame(program, catalog, entry);
  for (const add of [addPlay, addJoin, addDemo, addResume, addReplay]) add(program, catalog);
  for (const entry of catalog.entries.values()) entry.addCommands?.(program);
}

function addPlay(program: Command, catalog: Catalog): void {
  const own = addCommand(program, "play", "Play a game of your own", [
    "play ./tic-tac-toe.ts --p2 mcts",
    "play ./liars-dice.ts --p2 random --p3 random",
  ]);
  addSeatFlags(own, "human (the default), one of its bots, random, mcts or a policy's file");
  addMatchFlags(addRecordFlags(own))
    .argument("<module>", "a file that exports a Ruleset or a GameDefinition", fileName)
    .addOption(optionsFlag())
    .option("--json", JSON_ONLY)
    .action(async (module: string, { options = {}, server }) => {
      // Online, the id of a game that the server hosts will do.
      const { loadEntry } = await import("../files/game-module");
      const game = server && !existsSync(module) ? module : await loadEntry(module, catalog);
      if (typeof game !== "string") checkOptions(game, options);
      await play(catalog, game, options, own);
    });
}

function addJoin(program: Command, catalog: Catalog): void {
  const join = addCommand(program, "join [link]", "Play or watch a match on a server", [
    "join 'http://localhost:8080/#/join/CODE' --name Ann",
    "join --server localhost:8080",
  ]);
  addGuestFlags(join, "for a code in place of a link; alone, a menu of your matches there")
    .option("--save <file>", "keep the game's record there, at its end", fileName)
    .option("--json", JSON_ONLY)
    .action(async (link, flags) => (await import("../online/commands")).join(catalog, link, flags));
}

function addDemo(program: Command, catalog: Catalog): void {
  if (catalog.entries.size === 0) return;
  addCommand(program, "demo", "Bots play every game", ["demo", "demo --seed 7 --json"])
    .option("--seed <seed>", SEED)
    .option("--json", "print only a list of each game's outcome and record")
    .action(async (flags) => (await import("./play")).demo(catalog, flags));
}

function addResume(program: Command, catalog: Catalog): void {
  const resume = addCommand(program, "resume", "Go on with a saved game", [
    "resume game.json --p2 hard",
  ]);
  addSeatFlags(resume, "human (the default) or a bot's name")
    .argument("<file>", "the saved game", fileName)
    .option("--save <file>", "save there, and not back to the same file", fileName)
    .option("--json", JSON_ONLY)
    .option("--game <module>", OWN_GAME, fileName)
    .action(async (file, flags) => (await import("./play")).resume(catalog, file, flags));
}

function addReplay(program: Command, catalog: Catalog): void {
  addCommand(program, "replay", "Watch a saved game, step by step", ["replay game.json"])
    .argument("<file>", "the saved game", fileName)
    .option("--json", JSON_ONLY)
    .option("--game <module>", OWN_GAME, fileName)
    .action(async (file, flags) => (await import("./replay")).replay(catalog, file, flags));
}

/** Adds `--seed` and `--save`. */
export function addRecordFlags(command: Command): Command {
  return command
    .option("--seed <seed>", SEED)
    .option("--save <file>", "keep the game's record there, after every move", fileName);
}

function addGame(program: Command, catalog: Catalog, entry: GameEntry): void {
  const { rules, summary = "" } = entry.game;
  const command = addCommand(program, rules.id, summary, entry.examples?.[rules.id] ?? [rules.id]);
  const players = list([HUMAN, ...Object.keys(botsOfEntry(entry))], "or");
  if (!entry.open) addSeatFlags(command, players).addOption(optionsFlag());
  else if (players !== HUMAN) addSeatFlags(command, `${players}; skips the menu`, "");
  addRecordFlags(command).option("--json", JSON_ONLY);
  entry.addFlags?.(command);
  addMatchFlags(command).action(async (flags) => {
    const options = entry.optionsOf?.(flags) ?? flags.options ?? {};
    checkOptions(entry, options);
    await play(catalog, entry, options, command);
  });
}

function optionsFlag(): Option {
  return new Option("--options <json>", "the game's options").argParser(jsonObject);
}

/** A refusal is blamed on the option's own flag, or else on `--options`. */
function checkOptions({ game, optionsOf }: GameEntry, options: GameTypes["setup"]): void {
  try {
    game.rules.parseOptions(options);
  } catch (error) {
    if (optionsOf && isGameError(error)) throw blameFlag(error);
    throw new UsageError(`--options: ${(error as Error).message}`);
  }
}

function addSeatFlags(command: Command, who: string, more = ", and so on"): Command {
  return command
    .option("--p1 <who>", `Player 1: ${who}`)
    .option("--p2 <who>", `Player 2, likewise${more}`)
    .option("--trust", "do not confine a bot from a file")
    .option("--start-time <ms>", "how long it may take to start (default: 10000)", wholeNumber);
}

/** A game may have any number of seats, so the flags past `--p2` are added as they are given. */
function addGivenSeatFlags(program: Command, command: Command): void {
  const has = (flag: string): boolean => command.options.some(({ long }) => long === flag);
  for (const word of has("--p1") ? program.args : []) {
    const [flag] = /^--p[1-9]\d{0,3}(?==|$)/.exec(word) ?? [];
    if (!flag || has(flag)) continue;
    command.addOption(new Option(`${flag} <who>`).hideHelp().conflicts(["match", "room"]));
  }
}

async function play(
  catalog: Catalog,
  game: GameEntry | string,
  options: GameTypes["setup"],
  command: Command,
): Promise<void> {
  const { server, ...flags } = command.opts();
  if (server || typeof game === "string") {
    return (await import("../online/commands")).startMatch(catalog, game, options, server, flags);
  }
  const stray = NEED_A_SERVER.find((name) => name in flags);
  if (stray) throw new UsageError(`--${stray} is for a game online, and needs --server.`);
  await (await import("./play")).playGame(catalog, game, options, flags);
}
