import type { Seat } from "@games/core";
import { refused } from "../errors";
import type { TableLine } from "./lines";
import type { Match } from "./match";

/** For each seat: those that wait for one beat, and those that wait to be ticks of their own. */
const [MOST_FOR_A_BEAT, MOST_AS_TICKS] = [4, 2];
/** If no beat has stored a press by then, its own node does. */
const LONGEST_HOLD = 600;

/** A player's action in a game on ticks. */
export type PressLine = TableLine & { readonly type: "act"; readonly request: string };

export interface Press {
  readonly line: PressLine;
  /** How to answer its player, if that one is on this node. */
  readonly answer?: { resolve(): void; reject(error: unknown): void };
}

/**
 * Presses that are not stored yet. Most wait for the next beat, on every node, so that whichever
 * plays it stores them with it. One that is a tick of its own waits until its seat may press again.
 */
export class Presses {
  readonly #match: Match;
  #waiting: Press[] = [];

  constructor(match: Match) {
    this.#match = match;
  }

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  /** When one of this node's presses must be stored without a beat. */
  get nextRelease(): number {
    return Math.min(...this.#waiting.map((press) => this.#releaseOf(press)));
  }

  /** Returns whether it waits for a beat, so that other nodes should have it too. */
  add(press: Press): boolean {
    const { seat, request, at } = press.line;
    const isOwnTick = this.#nextPress(seat) !== undefined;
    // The same press may have come through another node, before its player reconnected to this one.
    const others = this.#waiting.filter(({ line, answer }) => answer || line.request !== request);
    const ahead = others.filter(({ line }) => line.seat === seat).length;
    if (ahead >= (isOwnTick ? MOST_AS_TICKS : MOST_FOR_A_BEAT)) throw refused("too-fast");
    this.#waiting = others.concat(press);
    return this.#releaseOf(press) > at && !isOwnTick;
  }

  /** Those to store with a beat. */
  forBeat(): Press[] {
    return distinct(this.#waiting.filter(({ line }) => this.#nextPress(line.seat) === undefined));
  }

  /** The first that can wait no longer. */
  released(now: number): Press | undefined {
    return this.#waiting.find((press) => this.#releaseOf(press) <= now);
  }

  refuse(refusedPress: Press, error: unknown): void {
    this.#waiting = this.#waiting.filter((press) => press !== refusedPress);
    refusedPress.answer?.reject(error);
  }

  refuseAll(error: unknown): void {
    for (const press of this.#waiting) this.refuse(press, error);
  }

  /** Answers those that are now in the log, and forgets those that their own nodes have taken back. */
  settle(now: number): void {
    this.#waiting = this.#waiting.filter(({ line, answer }) => {
      if (!this.#match.has(line.seat, line.request)) return answer || now < line.at + LONGEST_HOLD;
      answer?.resolve();
      return false;
    });
  }

  #nextPress(seat: Seat): number | undefined {
    return this.#match.state.nextPress?.[seat] ?? undefined;
  }

  #releaseOf({ line, answer }: Press): number {
    if (!answer) return Infinity;
    const isBeatNear = (this.#match.state.deadline ?? Infinity) < line.at + LONGEST_HOLD;
    return this.#nextPress(line.seat) ?? line.at + (isBeatNear ? LONGEST_HOLD : 0);
  }
}

function distinct(presses: readonly Press[]): Press[] {
  return presses.filter(
    ({ line }, index) =>
      presses.findIndex((other) => other.line.request === line.request) === index,
  );
}
