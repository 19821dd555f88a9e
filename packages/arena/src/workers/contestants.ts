import { freemem } from "node:os";
import { GameError, type GameTypes, type Player } from "@games/core";
import { createPolicyBot, loadPolicy } from "@games/solver";
import { isBotFile, isPolicyFile } from "@games/system";
import { botsOf } from "@games/table";
import { assertUnchanged, type Launch } from "../bots/launches";
import { ProcessBot } from "../bots/process-bot";
import { describeLoadError, Fault } from "../errors";
import { readPolicy } from "../load";
import type { Venue } from "./job";

/** With less memory free than this, idle bots give up their processes. */
const SPARE_BYTES = 2 ** 30;

type Factory = () => Player<GameTypes>;

/** One thread's bots. A trusted one plays in the thread, and a user's has a process. */
export class Contestants {
  readonly #venue: Venue;
  readonly #factories = new Map<string, Factory>();
  /** By name and copy, the one that has waited longest first. */
  readonly #processes = new Map<string, ProcessBot>();

  constructor(venue: Venue) {
    this.#venue = venue;
    const own = botsOf(venue.game);
    for (const { name, source } of venue.entrants.filter(({ source }) => !isBotFile(source))) {
      const known = Object.entries(own).find(([key]) => key.toLowerCase() === source);
      if (!known) throw unknownBot(source, venue.game.rules.id, Object.keys(own));
      this.#factories.set(name, known[1]);
    }
  }

  /**
   * The bot of that name. It throws a {@link Fault} for a policy that cannot be read.
   *
   * @param copy - A bot with several seats in a game has a process for each, so that none sees two hands.
   */
  async get(name: string, copy = 0): Promise<Factory | ProcessBot> {
    const factory = this.#factories.get(name);
    if (factory) return factory;
    const launch = this.#venue.launches.find((other) => other.name === name) as Launch;
    if (isPolicyFile(launch.source)) return this.#loadPolicy(launch);
    const key = `${copy} ${name}`;
    const bot = this.#processes.get(key) ?? new ProcessBot(launch, this.#venue);
    this.#processes.delete(key);
    if (!bot.isRunning) {
      assertUnchanged(launch);
      await this.#makeRoom();
    }
    this.#processes.set(key, bot);
    return bot;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#processes.values()].map((bot) => bot.stop()));
  }

  async #makeRoom(): Promise<void> {
    if (freemem() > SPARE_BYTES) return;
    const { game, options } = this.#venue;
    const running = [...this.#processes.values()].filter((bot) => bot.isRunning);
    const seats = game.rules.seats(game.rules.parseOptions(options ?? {}));
    // The latest may be seated in the game that is about to start.
    if (running.length > seats) await running[0]?.stop();
  }

  async #loadPolicy(launch: Launch): Promise<Factory> {
    const { game, options, loader } = this.#venue;
    assertUnchanged(launch);
    try {
      const saved = await readPolicy(launch.source, loader);
      const policy = loadPolicy(game.rules, saved, { options: options ?? {} });
      const factory: Factory = () => createPolicyBot(policy);
      this.#factories.set(launch.name, factory);
      return factory;
    } catch (error) {
      throw new Fault(describeLoadError(error));
    }
  }
}

function unknownBot(name: string, game: string, known: string[]): GameError {
  const message =
    name === "mcts"
      ? `The bot mcts needs imagine, which ${game} lacks.`
      : `Unknown bot "${name}". Choose from: ${known.join(", ")}. For a file, write ./${name}.`;
  return new GameError("bad-options", message);
}
