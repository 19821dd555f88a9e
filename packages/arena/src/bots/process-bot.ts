import { type GameDefinition, type GameTypes, isGameError } from "@games/core";
import { show } from "@games/core/internal";
import { type Observation, readAction } from "@games/table";
import { Fault, toShortLine } from "../errors";
import type { BotRules } from "../settings";
import { BotProcess } from "./bot-process";
import { Briefing, type Place } from "./briefing";
import type { Launch } from "./launches";
import type { OutputListener } from "./limit-output";
import { ASKS_ENCODED, type Message, readAnswer, readReply } from "./protocol";

/** How long to watch a program after a fault, to tell its author the likely cause. */
const DIAGNOSIS_MS = 250;
const DEBUG_ADVICE = "debug lines belong on standard error";

type Turn = Observation<GameTypes>;

/** What a bot plays, within which limits, and who gets its output. */
export interface BotContext extends Pick<BotRules, "moveTime" | "startTime" | "retries"> {
  readonly game: GameDefinition<GameTypes>;
  readonly onOutput: OutputListener;
}

/** Takes an answer and the time that it took. Returns why the rules refuse it, if they do. */
type Judge = (action: string, milliseconds: number, mayRetry: boolean) => string | undefined;

/**
 * A user's bot, in a process that plays game after game. Whatever goes wrong throws a
 * {@link Fault} and ends the process, and the next game starts another.
 */
export class ProcessBot {
  readonly #launch: Launch;
  readonly #context: BotContext;
  #process: BotProcess | null = null;
  #briefing!: Briefing;
  /** Whether this is a later game of the process, in which it has yet to answer. */
  #isBetweenGames = false;
  /** The milliseconds that it has taken over this turn. */
  #spent = 0;

  constructor(launch: Launch, context: BotContext) {
    this.#launch = launch;
    this.#context = context;
  }

  get isRunning(): boolean {
    return this.#process !== null && !this.#process.hasEnded;
  }

  /** Starts a process unless one is running, and waits until it is ready. */
  async launch(): Promise<void> {
    if (this.isRunning) return;
    const { startTime, onOutput } = this.#context;
    const { name, fault, module } = this.#launch;
    if (fault) throw new Fault(fault);
    const process = new BotProcess(this.#launch, (text) => onOutput(name, text));
    this.#process = process;
    const elapsed = await process.wait(startTime, () => process.hasReadAll());
    if (process.hasEnded) throw await this.#fail(`it ${process.describeEnd()}`);
    if (elapsed > startTime) throw await this.#fail(`it was not ready after ${startTime} ms`);
    if (module) await this.#actionIn(process.lines.shift() as string);
  }

  /** Seats the bot in a new game. */
  begin(place: Place): Promise<void> {
    this.#briefing = new Briefing(this.#context.game, place);
    return this.#sendStart();
  }

  /** Asks for an action that `judge` takes. A bot that asks for it is told why not, and tries again. */
  async choose(turn: Turn, within: number | undefined, judge: Judge): Promise<string> {
    const { module } = this.#launch;
    this.#spent = 0;
    let line = await this.#ask(this.#briefing.turn(turn, within, !module), turn);
    if (line === ASKS_ENCODED) line = await this.#askInNumbers(turn);
    for (let { retries } = this.#context; ; ) {
      const answer = module
        ? { action: await this.#actionIn(line) }
        : readAnswer(line, turn.legalActions);
      const { action, misreading } = this.#read(answer.action, turn);
      const mayRetry = answer.retry === true && retries > 0;
      const reason = misreading ?? judge(action, this.#spent, mayRetry);
      if (reason === undefined) return action;
      if (!mayRetry) {
        if (answer.retry === true) throw await this.#refuse(line, `${reason} No retry was left.`);
        const hint = misreading && !module ? ` If it is not your answer, ${DEBUG_ADVICE}.` : "";
        throw await this.#refuse(line, reason + hint);
      }
      line = await this.#ask({ type: "refused", reason, retries: --retries }, turn);
    }
  }

  /** Tells the bot how its game ended. */
  end(observation: Turn): void {
    const message = this.#process && this.#briefing.end(observation);
    if (message) this.#running.send(message);
  }

  /** Ends the process, after a moment in which it may save what it has learnt. */
  async stop(): Promise<void> {
    const process = this.#process;
    this.#process = null;
    await process?.dismiss();
  }

  get #running(): BotProcess {
    if (!this.#process) throw new Fault("was stopped");
    return this.#process;
  }

  async #sendStart(): Promise<void> {
    await this.launch().catch((error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      throw new Fault(`could not start: ${error.message}`, error.output);
    });
    const process = this.#running;
    this.#isBetweenGames = !process.isFresh;
    if (this.#isBetweenGames) process.output = "";
    process.send(this.#briefing.start(this.#context));
    if (!this.#launch.module) return;
    await this.#actionIn(await this.#takeLine(await process.wait(this.#context.moveTime)));
  }

  /** Sends a message of the turn, and gives the line that answers it. */
  async #ask(message: Message, turn: Turn): Promise<string> {
    const process = this.#running;
    const [unasked] = process.lines;
    if (unasked) throw await this.#fail(`printed ${quote(unasked)} unasked: ${DEBUG_ADVICE}`);
    const milliseconds = await process.ask(message, this.#context.moveTime);
    if (process.hasEndedWell && process.lines.length === 0 && this.#isBetweenGames) {
      // It plays one game and leaves, which is slow but no fault.
      await this.#sendStart();
      return this.#ask(message, turn);
    }
    this.#isBetweenGames = false;
    this.#spent += milliseconds;
    return await this.#takeLine(milliseconds, turn);
  }

  /** Asks for one pick after another, until they make an action. */
  async #askInNumbers(turn: Turn): Promise<string> {
    const decision = this.#briefing.decide(turn);
    if (!decision) throw await this.#refuse(ASKS_ENCODED, "The game has no encoding.");
    for (;;) {
      const line = await this.#ask(this.#briefing.encoded(turn, decision), turn);
      const number = decision.open.find((open) => `${open}` === line);
      if (number === undefined) {
        throw await this.#refuse(line, `${show(line)} is not a number that the mask allows.`);
      }
      const action = decision.pick(number);
      if (action !== undefined) return action;
    }
  }

  /** The line that a wait of so many milliseconds has brought. */
  async #takeLine(elapsed: number, turn?: Turn): Promise<string> {
    const process = this.#running;
    const { moveTime } = this.#context;
    if (elapsed > moveTime) {
      const cause = turn && !this.#launch.module ? await explainSilence(process, turn) : "";
      throw await this.#fail(`overran ${moveTime} ms${cause}`);
    }
    const line = process.lines.shift();
    if (line === undefined) throw await this.#fail(process.describeEnd());
    return line;
  }

  /** Reads a line of a module's host, which may tell of a fault instead. */
  async #actionIn(line: string): Promise<unknown> {
    const { action, fault } = readReply(line);
    if (fault !== undefined) throw await this.#fail(toShortLine(String(fault), 400));
    return action;
  }

  /** The action that an answer stands for, or why it stands for none. */
  #read(answer: unknown, turn: Turn): { action: string; misreading?: string } {
    // The table has the words for an answer that is not even text.
    if (typeof answer !== "string") return { action: answer as string };
    try {
      return { action: readAction(this.#context.game.rules, answer, turn) };
    } catch (error) {
      if (!isGameError(error)) throw error;
      return { action: answer, misreading: error.message };
    }
  }

  /** The fault of an answer that the game refused. If another line follows, it was a debug line. */
  async #refuse(answer: string, refusal: string): Promise<Fault> {
    const process = this.#running;
    // A module's answer may be anything at all, and its debug lines go elsewhere.
    if (!this.#launch.module) {
      await process.wait(DIAGNOSIS_MS);
      const slip = `printed ${quote(answer)}, which is not an action: ${DEBUG_ADVICE}`;
      if (process.lines.length > 0) return this.#fail(slip);
    }
    return this.#fail(`answered illegally: ${refusal}`);
  }

  async #fail(reason: string): Promise<Fault> {
    const process = this.#process;
    this.#process = null;
    await process?.kill();
    return new Fault(reason, process?.output);
  }
}

/** A program that reads on with no answer out is not slow: it believes that it has answered. */
async function explainSilence(process: BotProcess, { view }: Turn): Promise<string> {
  process.send({ type: "end", outcome: { winner: null, reason: "forfeit" }, view, events: [] });
  if ((await process.wait(DIAGNOSIS_MS, () => process.hasReadAll())) > DIAGNOSIS_MS) return "";
  // A late answer may still be on its way through the pipe.
  await process.wait(DIAGNOSIS_MS / 10);
  if (process.lines.length > 0 || process.hasEnded) return "";
  const unfinished = process.unfinishedLine.trim();
  return unfinished
    ? `: it printed ${quote(unfinished)} with no newline after it`
    : ": it read on with no answer sent, so flush standard output after each answer";
}

function quote(line: string): string {
  return JSON.stringify(toShortLine(line, 60));
}
