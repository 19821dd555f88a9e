import type { MctsSettings } from "./bots/mcts-settings";
import type { BotTable, GameTypes, Outcome, Ruleset, Seat } from "./contract";

/**
 * All that a generic tool needs to play a game: its rules, and perhaps its bots, its drawing and
 * its words. It stands apart from the {@link Ruleset}, so that a program pays only for what it uses.
 */
export interface GameDefinition<T extends GameTypes> {
  /** The rules. */
  readonly rules: Ruleset<T>;
  /** The game's name for people. By default, the ruleset's `id`. */
  readonly title?: string;
  /** What the game is, in a line. */
  readonly summary?: string;
  /** The rules in words, for a person or a language model. */
  readonly instructions?: string;
  /** The game's own bots, weakest first. */
  readonly bots?: BotTable<T>;
  /** How each bot plays, in a few words. */
  readonly botSummaries?: Readonly<Record<string, string>>;
  /** The settings of the `mcts` bot in this game, such as an evaluation. */
  readonly search?: MctsSettings<T>;
  /** Present if the game runs in real time. */
  readonly ticks?: Ticks<T>;
  /** Milliseconds before a round of pure chance, in which no seat acts. By default 0. */
  readonly roundInterval?: number;
  /** A plain-text drawing of a view. */
  render?(view: T["view"]): string;
  /** What the seats are called. By default "Player 1" and so on. */
  seatNames?(options: T["options"]): readonly string[];
  /** An event as a sentence, or `null` for one that is not worth telling. */
  describeEvent?(event: T["event"], audience: Audience): string | null;
  /** A step's events as lines, in place of `describeEvent`, where they are best told together. */
  describeStep?(events: readonly T["event"][], audience: Audience): readonly string[];
  /** Why the game ended, as a phrase such as "Black is caught", or `null` to use the reason as it is. */
  describeReason?(outcome: Outcome, names: readonly string[]): string | null;
  /** A score as people read it, such as "13 points" for -13. By default, the number. */
  describeScore?(score: number): string;
  /** Whether all win or lose together. Then nobody wins because a partner has left. */
  readonly isCooperative?: boolean;
  /** The name of each seat's team, where they are fixed by the seats. */
  teams?(options: T["options"]): readonly string[];
  /** The seats that will never act again, by a spectator's view. They have no say in offers. */
  outOfPlay?(view: T["view"]): readonly Seat[];
  /** In a game with scores, what a seat gets if it resigns, runs out of time or forfeits. */
  worstScore?(options: T["options"]): number;
  /** What the last seat left then gets. By default the worst score negated, and more than it. */
  bestScore?(options: T["options"]): number;
  /**
   * Whether anything in a position is hidden from any seat. Unless this says no, a table refuses
   * takebacks, which could give a secret away.
   */
  hasSecrets?(options: T["options"]): boolean;
  /**
   * Who gets every seat's view and the record, with its seed, once the game is over. Anyone else
   * keeps only their own view. By default `"players"`, or `"everyone"` where `hasSecrets` says no.
   */
  readonly openAtEnd?: "everyone" | "players" | "nobody";
  /** Whether the players' clocks have started, by a spectator's view. By default, from the outset. */
  clocksRun?(view: T["view"]): boolean;
  /** Whether the seat could still win by play. If not, its rival's loss on time is a draw. By default it could. */
  canWin?(view: T["view"], seat: Seat): boolean;
  /** The game as numbers, for programs that learn to play it. */
  encoding?(options: T["options"]): Encoding<T>;
}

/** How a learner sees a game: numbered actions, and each view as a tensor. */
export interface Encoding<T extends GameTypes> {
  /**
   * The actions, numbered by their places here. A move with several picks is taken one pick at a
   * time, so list its picks: `pass cards=QS`, not `pass cards=[2C,3C,QS]`. If their number is
   * free, list the bare `pass` too, which ends the move.
   */
  readonly actions: readonly string[];
  /** The tensor's shape. */
  readonly shape: readonly number[];
  /**
   * Writes the tensor from the view alone, so that it cannot leak. `out` starts as zeros.
   *
   * @param picked - The numbers picked so far, in the middle of a move with several picks.
   */
  write(view: T["view"], seat: Seat, out: Float32Array, picked?: readonly number[]): void;
  /** How far the seat has come. Its change is the reward for those who want one before the end. */
  progress?(view: T["view"], seat: Seat): number;
}

/** Who hears of an event, and when. */
export interface Audience {
  /** The seat that hears it, or `null` for a spectator. */
  readonly seat: Seat | null;
  /** What to call each seat. They are users' text. */
  readonly names: readonly string[];
  /** The number of the step in which it happened, from 1. */
  readonly step: number;
}

/** How a game runs in real time: on a steady beat, whether or not the players have acted. */
export interface Ticks<T extends GameTypes> {
  /** Milliseconds from one beat to the next. */
  readonly interval: number;
  /** What a seat does in a tick if it has pressed nothing. It must always be legal. */
  readonly idle: T["action"];
  /**
   * Makes the queue of a table's presses. Without it, each seat's latest press waits for the beat.
   *
   * @param bots - The seats that bots hold.
   * @param played - How many ticks have been played, in a game that goes on from a record.
   */
  controls?(options: T["options"], bots: readonly Seat[], played?: number): TickControls<T>;
}

/** Turns presses and beats into ticks. A tick is a list with an action for every seat. */
export interface TickControls<T extends GameTypes> {
  /** The bots that act on the next beat, in seat order. */
  readonly botsDue: readonly Seat[];
  /** `false` if no beat can make a tick, so that a table need keep no time. */
  readonly needsBeats?: boolean;
  /** Takes a person's press, which is never the idle action. Returns a tick to play at once, if any. */
  steer(seat: Seat, action: T["action"]): readonly T["action"][] | null;
  /** Takes a beat, with the action of each seat in `botsDue`. Returns the tick to play, if any. */
  beat(...botActions: T["action"][]): readonly T["action"][] | null;
  /** Forgets all presses. */
  clear(): void;
}
