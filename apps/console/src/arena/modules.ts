// Finds the game and the bots, ours by name and a user's by path.
import { statSync } from "node:fs";
import * as battleship from "@games/battleship";
import * as catchGame from "@games/catch";
import type { GameTypes, Player, Ruleset } from "@games/core";
import * as core from "@games/core";
import * as moonchess from "@games/moonchess";
import * as quidditch from "@games/quidditch";
import { Failure, fileFailure, pickName, WrongCall } from "../errors";
import { OUR_GAMES } from "../our-games";
import { containStrayErrors } from "./containment";
import type { Source } from "./job";

type HeadlessGame = core.GameDefinition<GameTypes>;

const RULESET_MEMBERS = {
  id: "string",
  version: "number",
  seats: "function",
  parseOptions: "function",
  parseAction: "function",
  create: "function",
} as const;

export async function loadGame({ given, path }: Source): Promise<HeadlessGame> {
  if (path === null)
    return OUR_GAMES[pickName("game", given, Object.keys(OUR_GAMES))] as HeadlessGame;
  const rules = await importDefault(given, path);
  for (const [member, type] of Object.entries(RULESET_MEMBERS)) {
    if (typeof Object(rules)[member] === type) continue;
    throw new Failure(
      `${given} must export a Ruleset as its default; it lacks the ${type} ${member}.`,
    );
  }
  return { rules: rules as Ruleset<GameTypes>, bots: {} };
}

export async function loadBot(
  { given, path }: Source,
  { rules, bots }: HeadlessGame,
): Promise<() => Player<GameTypes>> {
  if (path === null) {
    const table = { ...bots, random: core.createRandomBot, mcts: () => core.createMctsBot(rules) };
    const name = pickName("bot", given, Object.keys(table) as (keyof typeof table)[]);
    if (name === "mcts" && !rules.imagine) {
      throw new WrongCall(`The bot mcts needs imagine, which ${rules.id} lacks.`);
    }
    return table[name];
  }
  const factory = await importDefault(given, path);
  if (typeof factory !== "function" || /^class\b/.test(String(factory))) {
    throw new Failure(
      `${given} must export a factory as its default: () => ({ choose(turn) { ... } }).`,
    );
  }
  return containStrayErrors(factory as () => Player<GameTypes>);
}

async function importDefault(given: string, path: string): Promise<unknown> {
  try {
    if (statSync(path).isDirectory()) throw new Failure(`${given} is a folder, not a module.`);
  } catch (error) {
    throw fileFailure(`Cannot load ${given}`, error);
  }
  const { createJiti } = await import("jiti");
  const jiti = createJiti(path, {
    fsCache: false,
    interopDefault: false,
    // So that a lone file may import our packages with nothing installed beside it.
    virtualModules: {
      "@games/core": core,
      "@games/battleship": battleship,
      "@games/catch": catchGame,
      "@games/moonchess": moonchess,
      "@games/quidditch": quidditch,
    },
  });
  try {
    return defaultOf(await jiti.import(path));
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const cause = message.split("\nRequire stack:")[0]?.replace(/\s+/g, " ").trim().slice(0, 300);
    throw new Failure(`Cannot load ${given}: ${cause}`);
  }
}

/** CommonJS may export the value itself, and compiled CommonJS wraps its default twice. */
function defaultOf(module: unknown): unknown {
  const unwrap = (value: unknown): unknown => Object(value).default ?? value;
  return unwrap(unwrap(module));
}
