import type { ArenaGame } from "@games/core";

const KEPT_PER_BOT = 3;

export interface ForfeitNote {
  readonly game: number;
  readonly name: string;
  readonly reason: string;
}

/** Each bot's first few forfeits by game number, whatever order the games finish in. */
export class ForfeitLog {
  readonly #byBot = new Map<string, ForfeitNote[]>();

  add({ number, names, forfeit }: ArenaGame): void {
    if (!forfeit) return;
    const name = names[forfeit.seat] as string;
    const notes = [
      ...(this.#byBot.get(name) ?? []),
      { game: number, name, reason: forfeit.reason },
    ];
    this.#byBot.set(name, notes.sort(byGame).slice(0, KEPT_PER_BOT));
  }

  notes(): ForfeitNote[] {
    return [...this.#byBot.values()].flat().sort(byGame);
  }
}

function byGame(a: ForfeitNote, b: ForfeitNote): number {
  return a.game - b.game;
}
