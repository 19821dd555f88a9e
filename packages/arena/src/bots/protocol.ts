// The lines that a bot reads. Bots in the wild depend on them: add keys, and never change one.
import type { GameTypes, Outcome, Prompt, Seat } from "@games/core";

export const PROTOCOL = 1;

/** A program answers a turn with this to get it as numbers. */
export const ASKS_ENCODED = "?encoded";

/** The descriptor on which a module's host reads and answers, after the three standard ones. */
export const MODULE_CHANNEL = 3;

export interface StartMessage {
  readonly type: "start";
  readonly protocol: number;
  /** The ruleset's `id`. Its options are not sent, as they may hold secrets. */
  readonly game: string;
  readonly seat: Seat;
  readonly seats: number;
  /** The seat's own seed, which betrays nothing of the game's. */
  readonly seed: string;
  readonly moveTime: number;
  /** How many refused answers a turn may have, if the bot asks to try again. */
  readonly retries: number;
  /** The rules in words, or `""`. */
  readonly instructions: string;
  /** What the drawings and the news call each seat. */
  readonly names: readonly string[];
  /** Each seat's team, in a game with fixed teams. */
  readonly teams?: readonly string[];
}

interface TurnMessage {
  readonly type: "turn";
  readonly step: number;
  readonly view: GameTypes["view"];
  readonly legalActions: readonly string[];
  /** All that the seat has heard since its last turn. */
  readonly events: readonly GameTypes["event"][];
  readonly prompts: readonly Prompt[];
  /** Present in a race. */
  readonly isRace?: true;
  /** The milliseconds after which an answer counts as `wait`, in a step with a time limit. */
  readonly within?: number;
  /** The view and the events in words. A module gets neither. */
  readonly drawing?: string;
  readonly news?: readonly string[];
}

/** Only for a bot that has answered `{"action": "...", "retry": true}`. It answers again. */
interface RefusedMessage {
  readonly type: "refused";
  readonly reason: string;
  /** How many more of this turn's answers may be refused. */
  readonly retries: number;
}

/** Only for a bot that has answered a turn with `?encoded`. It answers with a number, for each pick. */
interface EncodedMessage {
  readonly type: "encoded";
  readonly shape: readonly number[];
  /** Little-endian 32-bit floats, in base64. */
  readonly observation: string;
  /** 1 for each number that may be picked, and 0 for the rest. */
  readonly mask: readonly number[];
}

interface EndMessage {
  readonly type: "end";
  readonly outcome: Outcome;
  readonly view: GameTypes["view"];
  readonly events: readonly GameTypes["event"][];
}

export type Message = StartMessage | TurnMessage | RefusedMessage | EncodedMessage | EndMessage;

/** A program's answer, or what a module's host says once it has loaded, and to each start and turn. */
export interface Answer {
  readonly action?: unknown;
  /** A program's alone. */
  readonly retry?: unknown;
  /** A host's alone. */
  readonly fault?: string;
}

export function readReply(line: string): Answer {
  try {
    return Object(JSON.parse(line));
  } catch {
    return { fault: "answered with too long a text, or wrote to its host's descriptor" };
  }
}

/** A program's line is an action, unless it is a JSON object that has one. */
export function readAnswer(line: string, legalActions: readonly string[]): Answer {
  const answer = line[0] === "{" && !legalActions.includes(line) ? readReply(line) : {};
  return "action" in answer ? answer : { action: line };
}
