import { existsSync } from "node:fs";
import { list } from "@games/common/wording";
import type { GameTypes } from "@games/core";
import { type Command, Option } from "commander";
import { addCommand, fileName, jsonObject } from "../arguments";
import { asUsageError, UsageError } from "../errors";
import { addGuestFlags, addMatchFlags, NEED_A_SERVER } from "../online/flags";
import { ENTRIES } from "../our-games";
import { plainEntry } from "../plain/entry";
import type { GameEntry, Playable } from "../table/game-entry";
import { HUMAN, MOST_SEATS } from "../table/seating";

const SEED = "the same seed and moves give the same game";
const JSON_ONLY = "no screens: print only the outcome and the record";
const OWN_GAME = "for a game of your own: its module";

/** Adds the commands that play, resume and replay games. */
export function addGameCommands(program: Command): void {
  for (const entry of ENTRIES) addGame(program, entry);
  addPlay(program);
  addJoin(program);
  addDemo(program);
  addResume(program);
  addReplay(program);
  for (const entry of ENTRIES) entry.addCommands?.(program);
}

function addPlay(program: Command): void {
  const own = addCommand(program, "play", "Play a game of your own", [
    "play ./tic-tac-toe.ts --p2 mcts",
    `play ./liars-dice.ts --options '{"players":3}' --p2 random --p3 random`,
  ]);
  addSeatFlags(
    own,
    "human (the default), one of its bots, random, mcts or a policy's file",
    MOST_SEATS,
  );
  addMatchFlags(addRecordFlags(own))
    .argument("<module>", "a file that exports a Ruleset or a GameDefinition", fileName)
    .option("--options <json>", "the game's options", jsonObject)
    .option("--json", JSON_ONLY)
    .action(async (module: string, { options = {}, server }) => {
      // Online, the id of a game that the server hosts will do.
      if (server && !existsSync(module)) return play(module, options, own);
      const playable = await load(module);
      try {
        playable.game.rules.parseOptions(options);
      } catch (error) {
        throw new UsageError(`--options: ${(error as Error).message}`);
      }
      await play(playable, options, own);
    });
}

function addJoin(program: Command): void {
  const join = addCommand(program, "join [link]", "Play or watch a match on a server", [
    "join 'http://localhost:8080/#/join/CODE' --name Ann",
    "join --server localhost:8080",
  ]);
  addGuestFlags(join, "for a code in place of a link; alone, a menu of your matches there")
    .option("--save <file>", "keep the game's record there, at its end", fileName)
    .option("--json", JSON_ONLY)
    .action(async (link, flags) => (await import("../online/commands")).join(link, flags));
}

function addDemo(program: Command): void {
  addCommand(program, "demo", "Bots play all four games", ["demo", "demo --seed 7 --json"])
    .option("--seed <seed>", SEED)
    .option("--json", "print only a list of each game's outcome and record")
    .action(async (flags) => (await import("./demo")).demo(flags));
}

function addResume(program: Command): void {
  const resume = addCommand(program, "resume", "Go on with a saved game", [
    "resume game.json --p2 hard",
  ]);
  addSeatFlags(resume, "human (the default) or a bot's name", MOST_SEATS)
    .argument("<file>", "the saved game", fileName)
    .option("--save <file>", "save there, and not back to the same file", fileName)
    .option("--json", JSON_ONLY)
    .option("--game <module>", OWN_GAME, fileName)
    .action(async (file: string, flags) =>
      (await import("./resume")).resume(file, flags, flags.game && (await load(flags.game))),
    );
}

function addReplay(program: Command): void {
  addCommand(program, "replay", "Watch a saved game, step by step", ["replay game.json"])
    .argument("<file>", "the saved game", fileName)
    .option("--json", JSON_ONLY)
    .option("--game <module>", OWN_GAME, fileName)
    .action(async (file: string, flags) =>
      (await import("./replay")).replay(file, flags, flags.game && (await load(flags.game))),
    );
}

/** Adds `--seed` and `--save`. */
export function addRecordFlags(command: Command): Command {
  return command
    .option("--seed <seed>", SEED)
    .option("--save <file>", "keep the game's record there, after every move", fileName);
}

function addGame(program: Command, entry: GameEntry): void {
  const { rules, summary = "", bots = {} } = entry.game;
  const command = addCommand(program, rules.id, summary, entry.examples);
  const players = [HUMAN, ...Object.keys(bots)];
  if (players.length > 1) addSeatFlags(command, `${list(players, "or")}; skips the menu`, 2);
  entry.addFlags(addRecordFlags(command).option("--json", JSON_ONLY));
  addMatchFlags(command).action(async (flags) => {
    const options = entry.optionsOf(flags);
    asUsageError(() => rules.parseOptions(options));
    await play(entry, options, command);
  });
}

function addSeatFlags(command: Command, who: string, seats: number): Command {
  const more = seats > 2 ? `, and so on to --p${seats}` : "";
  command
    .option("--p1 <who>", `Player 1: ${who}`)
    .option("--p2 <who>", `Player 2, likewise${more}`);
  for (let seat = 3; seat <= seats; seat++) {
    command.addOption(new Option(`--p${seat} <who>`).hideHelp());
  }
  return command;
}

async function load(module: string): Promise<Playable> {
  const { loadGameModule } = await import("../files/game-module");
  return plainEntry(await loadGameModule(module), module);
}

async function play(
  game: Playable | string,
  options: GameTypes["setup"],
  command: Command,
): Promise<void> {
  const { server, ...flags } = command.opts();
  if (server || typeof game === "string") {
    return (await import("../online/commands")).startMatch(game, options, { ...flags, server });
  }
  const stray = NEED_A_SERVER.find((name) => name in flags);
  if (stray) throw new UsageError(`--${stray} is for a game online, and needs --server.`);
  await (await import("./play")).playGame(game, options, flags);
}
