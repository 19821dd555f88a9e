import { existsSync } from "node:fs";
import { list } from "@games/common/wording";
import { type GameTypes, isGameError } from "@games/core";
import type { TimeControl } from "@games/table";
import { type Command, InvalidArgumentError, Option, type OptionValues } from "commander";
import { addCommand, fileName, jsonObject, wholeNumber } from "../arguments";
import type { Catalog } from "../catalog";
import { botsOfEntry, type GameEntry } from "../entry";
import { blameFlag, UsageError } from "../errors";
import { HUMAN } from "../play/lineup";

const SEED = "the same seed and moves give the same game";
const JSON_ONLY = ["--json", "no screens: print only the outcome and the record"] as const;
const OPTIONS = ["--options <json>", "the game's options", jsonObject] as const;
const OWN_GAME = ["--game <module>", "for a game of your own: its module", fileName] as const;
const NAME = [
  "--name <name>",
  "online: what others call you; each name is a guest of its own",
] as const;
/** The flags that mean nothing without `--server`. */
const NEED_A_SERVER = ["name", "match", "room", "public", "clock"];

/** Adds the commands that play, resume and replay games. */
export function addGameCommands(program: Command, catalog: Catalog): void {
  program.hook("preSubcommand", addGivenSeatFlags);
  for (const entry of catalog.entries.values()) addGame(program, catalog, entry);

  const own = addCommand(program, "play", "Play a game of your own", [
    "play ./tic-tac-toe.ts --p2 mcts",
    "play ./liars-dice.ts --p2 random --p3 random",
  ]);
  addSeatFlags(
    own,
    "human (the default), one of its bots, random, mcts, or a bot's or policy's file",
  );
  addMatchFlags(addRecordFlags(own))
    .argument("<module>", "a file that exports a Ruleset or a GameDefinition", fileName)
    .option(...OPTIONS)
    .option(...JSON_ONLY)
    .action(async (module: string, { server }) => {
      // Online, the id of a game that the server hosts will do.
      const { loadEntry } = await import("../files/game-module");
      const game = server && !existsSync(module) ? module : await loadEntry(module, catalog);
      await play(catalog, game, own);
    });

  addCommand(program, "join [link]", "Play or watch a match on a server", [
    "join 'http://localhost:8080/#/join/CODE' --name Ann",
    "join --server localhost:8080",
  ])
    .option(
      "--server <url>",
      "for a code in place of a link; alone, a menu of your matches there",
      serverUrl,
    )
    .option(...NAME)
    .option("--save <file>", "keep the game's record there, at its end", fileName)
    .option(...JSON_ONLY)
    .action(async (link, flags) => (await import("../online/commands")).join(catalog, link, flags));

  if (catalog.entries.size > 0) {
    addCommand(program, "demo", "Bots play every game", ["demo", "demo --seed 7 --json"])
      .option("--seed <seed>", SEED)
      .option("--json", "print only a list of each game's outcome and record")
      .action(async (flags) => (await import("./play")).demo(catalog, flags));
  }

  const example = "resume game.json --p2 hard";
  const resume = addCommand(program, "resume", "Go on with a saved game", [example]);
  addSeatFlags(resume, "human (the default), or a bot's name or file")
    .argument("<file>", "the saved game", fileName)
    .option("--save <file>", "save there, and not back to the same file", fileName)
    .option(...JSON_ONLY)
    .option(...OWN_GAME)
    .action(async (file, flags) => (await import("./play")).resume(catalog, file, flags));

  addCommand(program, "replay", "Watch a saved game, step by step", ["replay game.json"])
    .argument("<file>", "the saved game", fileName)
    .option(...JSON_ONLY)
    .option(...OWN_GAME)
    .action(async (file, flags) => (await import("./replay")).replay(catalog, file, flags));

  for (const entry of catalog.entries.values()) entry.addCommands?.(program);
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
  const bots = Object.keys(botsOfEntry(entry));
  const players = list([HUMAN, ...bots, "a bot's file"], "or");
  if (!entry.open) addSeatFlags(command, players).option(...OPTIONS);
  else if (bots.length > 0) addSeatFlags(command, `${players}; skips the menu`, "");
  addRecordFlags(command).option(...JSON_ONLY);
  entry.addFlags?.(command);
  addMatchFlags(command).action(() => play(catalog, entry, command));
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

function addMatchFlags(command: Command): Command {
  const match = new Option("--match", "online: play whoever else asks for the same game");
  const room = new Option("--room", "online: open a room, which people join until you start it");
  return command
    .option("--server <url>", "play online: make a match there, and show its invite", serverUrl)
    .option(...NAME)
    .addOption(match.conflicts(["p1", "p2", "public"]))
    .addOption(room.conflicts(["p1", "p2", "match"]))
    .option("--clock <m+s>", "online: minutes each, plus seconds a move, such as 5+3", timeControl)
    .option("--public", "online: list the match for spectators");
}

function serverUrl(text: string): string {
  const whole = text.includes("://") ? text.trim() : `http://${text.trim()}`;
  const url = whole.replace(/^ws/i, "http");
  if (/^https?:/i.test(url) && URL.canParse(url)) return url;
  throw new InvalidArgumentError("It must be an address such as http://localhost:8080.");
}

function timeControl(text: string): TimeControl {
  const [, minutes, seconds = 0] = /^\s*(\d*\.?\d+)\s*(?:[+|]\s*(\d+))?\s*$/.exec(text) ?? [];
  if (!Number(minutes)) throw new InvalidArgumentError("It must be such as 10, or 5+3.");
  return { initial: Math.ceil(Number(minutes) * 60_000), increment: Number(seconds) * 1000 };
}

/** @param game - A game that only the server has is given by its id. */
async function play(catalog: Catalog, game: GameEntry | string, command: Command): Promise<void> {
  const { server, ...flags } = command.opts();
  const options = typeof game === "string" ? (flags.options ?? {}) : optionsOf(game, flags);
  if (server || typeof game === "string") {
    return (await import("../online/commands")).startMatch(catalog, game, options, server, flags);
  }
  const stray = NEED_A_SERVER.find((name) => name in flags);
  if (stray) throw new UsageError(`--${stray} is for a game online, and needs --server.`);
  await (await import("./play")).playGame(catalog, game, options, flags);
}

/** The options that the flags give. A refusal is blamed on the option's own flag, or else on `--options`. */
function optionsOf(entry: GameEntry, flags: OptionValues): GameTypes["setup"] {
  const options = entry.optionsOf?.(flags) ?? flags.options ?? {};
  try {
    entry.game.rules.parseOptions(options);
    return options;
  } catch (error) {
    if (entry.optionsOf && isGameError(error)) throw blameFlag(error);
    throw new UsageError(`--options: ${(error as Error).message}`);
  }
}
