import { type GameDefinition, type GameTypes, isGameError, type Seat } from "@games/core";
import { type Observation, readAction } from "@games/table";
import { Fault, toShortLine } from "../errors";
import { BotProcess } from "./bot-process";
import { Briefing } from "./briefing";
import { ASKS_ENCODED, EncodedTurns } from "./encoded-turn";
import type { Launch } from "./launches";
import { type HostReply, type Message, PROTOCOL, readAnswer } from "./protocol";

/** How long to watch a program after a fault, to tell its author the likely cause. */
const DIAGNOSIS_MS = 250;
/** How long a bot has to leave by itself once its input has ended. */
const FAREWELL_MS = 500;
const DEBUG_ADVICE = "debug lines belong on standard error";

export interface BotLimits {
  readonly moveTime: number;
  readonly startTime: number;
  readonly retries: number;
}

/** A bot's place in one game. */
export interface Place {
  readonly seat: Seat;
  readonly seed: string;
  readonly names: readonly string[];
  /** With their defaults. The bot never gets them. */
  readonly options: GameTypes["options"];
}

/** Takes an answer and the time that it took. Returns why the rules refuse it, if they do. */
export type Judge = (action: string, milliseconds: number, mayRetry: boolean) => string | undefined;

/**
 * A user's bot, in a process that plays game after game. Whatever goes wrong throws a
 * {@link Fault} and ends the process, and the next game starts another.
 */
export class ProcessBot {
  readonly #launch: Launch;
  readonly #isModule: boolean;
  readonly #game: GameDefinition<GameTypes>;
  readonly #settings: BotLimits;
  readonly #onOutput: (text: string) => void;
  #process: BotProcess | null = null;
  /** Whether the process has been sent no whole line yet. */
  #isFresh = true;
  #seated: { readonly place: Place; readonly briefing: Briefing } | undefined;
  /** Made when the bot first asks for it in a game. */
  #encoded: EncodedTurns | undefined;
  /** Whether this is a later game of the process, in which it has yet to answer. */
  #isBetweenGames = false;

  constructor(
    launch: Launch,
    game: GameDefinition<GameTypes>,
    settings: BotLimits,
    onOutput: (text: string) => void,
  ) {
    this.#launch = launch;
    this.#isModule = launch.module !== undefined;
    this.#game = game;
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
    const { fault, module } = this.#launch;
    if (fault) throw new Fault(fault);
    const process = new BotProcess(this.#launch, this.#onOutput);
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
  async begin(place: Place): Promise<void> {
    await this.launch().catch((error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      throw new Fault(`could not start: ${error.message}`, error.output);
    });
    const { moveTime, retries } = this.#settings;
    const { seat, seed, names, options } = place;
    const game = this.#game;
    this.#seated = { place, briefing: new Briefing(game, !this.#isModule) };
    this.#encoded = undefined;
    this.#isBetweenGames = !this.#isFresh;
    if (!this.#isFresh) this.#running.output = "";
    this.#send({
      type: "start",
      protocol: PROTOCOL,
      game: game.rules.id,
      seat,
      seats: names.length,
      seed,
      moveTime,
      retries,
      instructions: game.instructions ?? "",
      names,
      teams: game.teams?.(options),
    });
    if (this.#isModule) {
      await this.#readReply(await this.#readLine(await this.#running.wait(moveTime)));
    }
  }

  /** Asks for an action that `judge` takes. A bot that asks for it is told why not, and tries again. */
  async choose(
    observation: Observation<GameTypes>,
    within: number | undefined,
    judge: Judge,
  ): Promise<string> {
    const process = this.#running;
    const { place, briefing } = this.#seated as { place: Place; briefing: Briefing };
    const { moveTime } = this.#settings;
    let { retries } = this.#settings;
    let message: Message = briefing.turn(observation, within);
    for (let spent = 0; ; ) {
      const [unasked] = process.lines;
      if (unasked) throw await this.#fail(`printed ${quote(unasked)} unasked: ${DEBUG_ADVICE}`);
      const milliseconds = await process.ask(`${JSON.stringify(message)}\n`, moveTime);
      if (process.hasEndedWell && process.lines.length === 0 && this.#isBetweenGames) {
        // It plays one game and leaves, which is slow but no fault.
        await this.begin(place);
        return this.choose(observation, within, judge);
      }
      this.#isBetweenGames = false;
      spent += milliseconds;
      let line = await this.#readLine(milliseconds, observation);
      const isFirst = message.type === "turn";
      if (message.type === "encoded" || (isFirst && line.trim() === ASKS_ENCODED)) {
        this.#encoded ??= new EncodedTurns(this.#game, place.options);
        const sequel = this.#encoded.next(line, observation, isFirst);
        if (typeof sequel !== "string") {
          if ("refusal" in sequel) throw await this.#refuse(line, sequel.refusal);
          message = sequel;
          continue;
        }
        line = sequel;
      }
      const answer = this.#isModule
        ? { action: await this.#readReply(line) }
        : readAnswer(line, observation.legalActions);
      const { action, misreading } = this.#read(answer.action, observation);
      const mayRetry = answer.retry === true && retries > 0;
      const reason = misreading ?? judge(action, spent, mayRetry);
      if (reason === undefined) return action;
      if (mayRetry) message = { type: "refused", reason, retries: --retries };
      else if (answer.retry === true)
        throw await this.#refuse(line, `${reason} No retry was left.`);
      else {
        const isHinted = misreading && !this.#isModule;
        const hint = isHinted ? ` If it is not your answer, ${DEBUG_ADVICE}.` : "";
        throw await this.#refuse(line, reason + hint);
      }
    }
  }

  /** The action that an answer stands for, or why it stands for none. */
  #read(answer: unknown, turn: Observation<GameTypes>): { action: string; misreading?: string } {
    // The table has the words for an answer that is not even text.
    if (typeof answer !== "string") return { action: answer as string };
    try {
      return { action: readAction(this.#game.rules, answer, turn) };
    } catch (error) {
      if (!isGameError(error)) throw error;
      return { action: answer, misreading: error.message };
    }
  }

  /** The fault of an answer that the game refused. If another line follows, it was a debug line. */
  async #refuse(answer: string, refusal: string): Promise<Fault> {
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
    const message = this.#process && this.#seated?.briefing.end(observation);
    if (message) this.#send(message);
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
