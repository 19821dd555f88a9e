import type { Seat } from "@games/core";
import { fromRefusal, type Refusal, refused } from "../errors";
import { enter } from "./chores";
import type { TableLine } from "./lines";
import type { Match } from "./match";

/** For each seat: those that wait for one beat, and those that wait to be ticks of their own. */
const [MOST_FOR_A_BEAT, MOST_AS_TICKS] = [4, 2];
/** If no beat has stored a press by then, its own node does. */
const LONGEST_HOLD = 600;

/** A player's action in a game on ticks. */
interface Press {
  readonly line: TableLine & { readonly type: "act"; readonly request: string };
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
    return this.#waiting.reduce((next, press) => Math.min(next, this.#releaseOf(press)), Infinity);
  }

  add(press: Press): void {
    const { id, isLastWriter, context } = this.#match;
    const { seat, request, at } = press.line;
    const isOwnTick = this.#nextPress(seat) !== undefined;
    // The same press may have come through another node, before its player reconnected to this one.
    const others = this.#waiting.filter(({ line, answer }) => answer || line.request !== request);
    const ahead = others.filter(({ line }) => line.seat === seat).length;
    if (ahead >= (isOwnTick ? MOST_AS_TICKS : MOST_FOR_A_BEAT)) throw refused("too-fast");
    this.#waiting = others.concat(press);
    const waitsForBeat = press.answer && this.#releaseOf(press) > at && !isOwnTick;
    if (waitsForBeat && !isLastWriter) context.store.signal(id, JSON.stringify(press.line));
  }

  /** Those to store with a beat, each once. */
  forBeat(): Press[] {
    return this.#waiting.filter(
      (press) =>
        this.#nextPress(press.line.seat) === undefined &&
        this.#waiting.find(({ line }) => line.request === press.line.request) === press,
    );
  }

  /** Stores the first that can wait no longer. */
  async release(now: number): Promise<void> {
    const press = this.#waiting.find((press) => this.#releaseOf(press) <= now);
    if (press) this.refuse([press], await enter(this.#match, (at) => [{ ...press.line, at }]));
  }

  /** Answers each press that the table has a refusal for. */
  refuse(presses: readonly Press[], refusals: readonly (Refusal | null)[]): void {
    for (const [index, press] of presses.entries()) {
      if (!refusals[index]) continue;
      this.#waiting = this.#waiting.filter((other) => other !== press);
      press.answer?.reject(fromRefusal(refusals[index]));
    }
  }

  refuseAll(error: unknown): void {
    for (const { answer } of this.#waiting.splice(0)) answer?.reject(error);
  }

  /** Answers those that are now in the log, and forgets those that their own nodes have taken back. */
  settle(now: number): void {
    if (this.isEmpty) return;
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
