import { dirname } from "node:path";
import { type GameTypes, isGameError, type Ruleset, type Seat } from "@games/core";
import { type Observation, readAction } from "@games/table";
import { Fault, toShortLine } from "../errors";
import { BotProcess } from "./bot-process";
import type { Launch } from "./launches";
import { type HostReply, type Message, PROTOCOL, type StartMessage } from "./protocol";

/** How long to watch a program after a fault, to tell its author the likely cause. */
const DIAGNOSIS_MS = 250;
/** How long a bot has to leave by itself once its input has ended. */
const FAREWELL_MS = 500;
const DEBUG_ADVICE = "debug lines belong on standard error";

export interface TimeLimits {
  readonly moveTime: number;
  readonly startTime: number;
}

/**
 * A user's bot, in a process that plays game after game. Whatever goes wrong throws a
 * {@link Fault} and ends the process, and the next game starts another.
 */
export class ProcessBot {
  readonly #launch: Launch;
  readonly #isModule: boolean;
  readonly #rules: Ruleset<GameTypes>;
  readonly #settings: TimeLimits;
  readonly #onOutput: (text: string) => void;
  #process: BotProcess | null = null;
  /** Whether the process has been sent no whole line yet. */
  #isFresh = true;
  #start: StartMessage | undefined;
  /** Whether this is a later game of the process, in which it has yet to answer. */
  #isBetweenGames = false;
  /** The step up to which the bot has been told the events. */
  #told = 0;

  constructor(
    launch: Launch,
    rules: Ruleset<GameTypes>,
    settings: TimeLimits,
    onOutput: (text: string) => void,
  ) {
    this.#launch = launch;
    this.#isModule = launch.module !== undefined;
    this.#rules = rules;
    this.#settings = settings;
    this.#onOutput = onOutput;
  }

  get isRunning(): boolean {
    return this.#process !== null && !this.#process.hasEnded;
  }

  /** Starts a process unless one is running, and waits until it is ready. */
  async launch(): Promise<void> {
    if (this.isRunning) return;
    const { startTime } = this.#settings;
    const { path, fault, command, env, module } = this.#launch;
    if (fault) throw new Fault(fault);
    const process = new BotProcess({
      command,
      folder: dirname(path),
      confinedEnv: env,
      isModule: this.#isModule,
      onOutput: this.#onOutput,
    });
    this.#process = process;
    this.#isFresh = true;
    // A program is ready once it reads, so it gets the brace that its first line starts with.
    process.write(module ? `${JSON.stringify(module)}\n` : "{");
    const elapsed = await process.wait(startTime, () => process.hasReadAll());
    if (process.hasEnded) throw await this.#fail(`it ${process.describeEnd()}`);
    if (elapsed > startTime) throw await this.#fail(`it was not ready after ${startTime} ms`);
    if (this.#isModule) await this.#readReply(process.lines.shift() as string);
  }

  /** Seats the bot in a new game. */
  async begin(seat: Seat, seats: number, seed: string): Promise<void> {
    await this.launch().catch((error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      throw new Fault(`could not start: ${error.message}`, error.output);
    });
    const { moveTime } = this.#settings;
    const game = this.#rules.id;
    this.#start = { type: "start", protocol: PROTOCOL, game, seat, seats, seed, moveTime };
    this.#isBetweenGames = !this.#isFresh;
    this.#told = 0;
    if (!this.#isFresh) this.#running.output = "";
    this.#send(this.#start);
    if (this.#isModule) {
      await this.#readReply(await this.#readLine(await this.#running.wait(moveTime)));
    }
  }

  /** Asks for an action, which may yet be illegal, and tells how long the bot took. */
  async choose(
    observation: Observation<GameTypes>,
  ): Promise<{ action: string; milliseconds: number }> {
    const process = this.#running;
    const { step, view, legalActions } = observation;
    const [unasked] = process.lines;
    if (unasked) throw await this.#fail(`printed ${quote(unasked)} unasked: ${DEBUG_ADVICE}`);
    const events = this.#newEvents(observation);
    const turn = JSON.stringify({
      type: "turn",
      step,
      view,
      legalActions,
      events,
    } satisfies Message);
    const milliseconds = await process.ask(`${turn}\n`, this.#settings.moveTime);
    if (process.hasEndedWell && process.lines.length === 0 && this.#isBetweenGames) {
      // It plays one game and leaves, which is slow but no fault.
      const { seat, seats, seed } = this.#start as StartMessage;
      await this.begin(seat, seats, seed);
      return this.choose(observation);
    }
    this.#isBetweenGames = false;
    const line = await this.#readLine(milliseconds, observation);
    const answer = this.#isModule ? await this.#readReply(line) : line;
    // The table has the words for an answer that is not even text.
    if (typeof answer !== "string") return { action: answer as string, milliseconds };
    try {
      return { action: readAction(this.#rules, answer, legalActions), milliseconds };
    } catch (error) {
      if (!isGameError(error)) throw error;
      const hint = this.#isModule ? "" : ` If it is not your answer, ${DEBUG_ADVICE}.`;
      throw await this.refuse(answer, error.message + hint);
    }
  }

  /** The fault of an answer that the game refused. If another line follows, it was a debug line. */
  async refuse(answer: string, refusal: string): Promise<Fault> {
    const process = this.#running;
    if (!this.#isModule) await process.wait(DIAGNOSIS_MS);
    // A module's answer may be anything at all, and its debug lines go elsewhere.
    if (this.#isModule || process.lines.length === 0) {
      return this.#fail(`answered illegally: ${refusal}`);
    }
    return this.#fail(`printed ${quote(answer)}, which is not an action: ${DEBUG_ADVICE}`);
  }

  /** Tells the bot how its game ended. */
  end(observation: Observation<GameTypes>): void {
    const { outcome, view } = observation;
    if (!this.#process || !outcome) return;
    this.#send({ type: "end", outcome, view, events: this.#newEvents(observation) });
  }

  /** Ends the process, after a moment in which it may save what it has learnt. */
  async stop(): Promise<void> {
    const process = this.#process;
    this.#process = null;
    // One that has had only its brace would choke on the end of its input.
    await process?.stop(this.#isFresh ? 0 : FAREWELL_MS);
  }

  get #running(): BotProcess {
    if (!this.#process) throw new Fault("was stopped");
    return this.#process;
  }

  #send(message: Message): void {
    const line = `${JSON.stringify(message)}\n`;
    // A fresh program has had the opening brace already.
    this.#running.write(this.#isFresh && !this.#isModule ? line.slice(1) : line);
    this.#isFresh = false;
  }

  /** The events that the bot has not been told yet. */
  #newEvents({ log, step }: Observation<GameTypes>): GameTypes["event"][] {
    let from = log.length;
    while ((log[from - 1]?.step ?? 0) > this.#told) from--;
    this.#told = step;
    // On frozen lists, `slice` and `flatMap` take as long as a move of a game does.
    const events: GameTypes["event"][] = [];
    for (; from < log.length; from++) events.push(...(log[from]?.events ?? []));
    return events;
  }

  /** The line that a wait of so many milliseconds has brought. */
  async #readLine(elapsed: number, turn?: Observation<GameTypes>): Promise<string> {
    const process = this.#running;
    const { moveTime } = this.#settings;
    if (elapsed > moveTime) {
      const cause = turn && !this.#isModule ? await this.#explainSilence(turn) : "";
      throw await this.#fail(`overran ${moveTime} ms${cause}`);
    }
    const line = process.lines.shift();
    if (line === undefined) throw await this.#fail(process.describeEnd());
    return line;
  }

  /** A program that reads on with no answer out is not slow: it believes that it has answered. */
  async #explainSilence({ view }: Observation<GameTypes>): Promise<string> {
    const process = this.#running;
    this.#send({ type: "end", outcome: { winner: null, reason: "forfeit" }, view, events: [] });
    if ((await process.wait(DIAGNOSIS_MS, () => process.hasReadAll())) > DIAGNOSIS_MS) return "";
    // A late answer may still be on its way through the pipe.
    await process.wait(DIAGNOSIS_MS / 10);
    if (process.lines.length > 0 || process.hasEnded) return "";
    return process.unfinishedLine
      ? `: it printed ${quote(process.unfinishedLine)} with no newline after it`
      : ": it read on with no answer sent, so flush standard output after each answer";
  }

  async #readReply(line: string): Promise<unknown> {
    const { action, fault } = parseReply(line);
    if (fault !== undefined) throw await this.#fail(toShortLine(String(fault), 400));
    return action;
  }

  async #fail(reason: string): Promise<Fault> {
    const process = this.#process;
    this.#process = null;
    await process?.stop();
    return new Fault(reason, process?.output);
  }
}

function parseReply(line: string): HostReply {
  try {
    return Object(JSON.parse(line));
  } catch {
    return { fault: "answered with too long a text, or wrote to its host's descriptor" };
  }
}

function quote(line: string): string {
  return JSON.stringify(toShortLine(line, 60));
}
