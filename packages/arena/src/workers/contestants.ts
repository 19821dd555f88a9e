import { freemem } from "node:os";
import { type GameDefinition, GameError, type GameTypes, type Player } from "@games/core";
import { createPolicyBot, loadPolicy } from "@games/solver";
import { isBotFile, isPolicyFile } from "@games/system";
import { botsOf } from "@games/table";
import { assertUnchanged, type Launch } from "../bots/launches";
import type { OutputListener } from "../bots/limit-output";
import { ProcessBot } from "../bots/process-bot";
import { describeLoadError, Fault } from "../errors";
import { readPolicy } from "../load";
import type { Entrant } from "../schedule/entrants";
import type { Job } from "./job";

/** With less memory free than this, idle bots give up their processes. */
const SPARE_BYTES = 2 ** 30;

/** A trusted bot, which plays in this thread, or a user's, which has a process. */
export type Contestant = (() => Player<GameTypes>) | ProcessBot;

/** One thread's bots. */
export class Contestants {
  readonly #game: GameDefinition<GameTypes>;
  readonly #job: Job;
  readonly #onOutput: OutputListener;
  readonly #factories = new Map<string, () => Player<GameTypes>>();
  /** By name and copy, the one that has waited longest first. */
  readonly #processes = new Map<string, ProcessBot>();

  constructor(game: GameDefinition<GameTypes>, job: Job, onOutput: OutputListener) {
    this.#game = game;
    this.#job = job;
    this.#onOutput = onOutput;
    const own = botsOf(game);
    for (const { name, source } of job.entrants.filter(({ source }) => !isBotFile(source))) {
      const known = Object.entries(own).find(([key]) => key.toLowerCase() === source);
      if (!known) throw unknownBot(source, game.rules.id, Object.keys(own));
      this.#factories.set(name, known[1]);
    }
  }

  /**
   * The bot of that name. It throws a {@link Fault} for a policy that cannot be read.
   *
   * @param copy - A bot with several seats in a game has a process for each, so that none sees two hands.
   */
  async contestant(name: string, copy = 0): Promise<Contestant> {
    const factory = this.#factories.get(name);
    if (factory) return factory;
    const { source } = this.#job.entrants.find((entrant) => entrant.name === name) as Entrant;
    const launch = this.#job.launches[source] as Launch;
    if (isPolicyFile(source)) {
      assertUnchanged(launch);
      return this.#loadPolicy(name, source);
    }
    const key = `${copy} ${name}`;
    const bot =
      this.#processes.get(key) ??
      new ProcessBot(launch, this.#game, this.#job, (text) => this.#onOutput(name, text));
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
    const running = [...this.#processes.values()].filter((bot) => bot.isRunning);
    const seats = this.#game.rules.seats(this.#game.rules.parseOptions(this.#job.options ?? {}));
    // The latest may be seated in the game that is about to start.
    if (running.length > seats) await running[0]?.stop();
  }

  async #loadPolicy(name: string, path: string): Promise<Contestant> {
    try {
      const saved = await readPolicy(path, this.#job.loader);
      const policy = loadPolicy(this.#game.rules, saved, { options: this.#job.options ?? {} });
      const factory = (): Player<GameTypes> => createPolicyBot(policy);
      this.#factories.set(name, factory);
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
