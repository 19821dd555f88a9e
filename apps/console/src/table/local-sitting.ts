import type { GameTypes, Seat } from "@games/core";
import type { Connection, Host } from "@games/table";
import type { Ui } from "../ui/ui";
import type { Narrator } from "./scene";
import { Sitting } from "./sitting";

/** A game on this machine's host. */
export class LocalSitting<T extends GameTypes> extends Sitting<T> {
  readonly isOnline = false;
  readonly #host: Host<T>;
  readonly #keepsTime: boolean;

  /** @param keepsTime - Whether the host has timers. Without them, each wait moves it a step. */
  constructor(narrator: Narrator<T>, ui: Ui, people: Seat[], host: Host<T>, keepsTime: boolean) {
    const connections = new Map<Seat | null, Connection<T>>();
    super(narrator, ui, people, (seat) => {
      if (!connections.has(seat)) connections.set(seat, host.connect(seat));
      return connections.get(seat) as Connection<T>;
    });
    this.#host = host;
    this.#keepsTime = keepsTime;
  }

  wait(): Promise<void> {
    if (!this.#keepsTime) return this.#host.advance();
    return new Promise((resolve) => {
      const unsubscribe = this.#host.subscribe(() => resolve(unsubscribe()));
    });
  }

  undo(steps: number): void {
    this.#host.undo(this.observation.step - steps);
  }

  override pause(): void {
    this.#host.pause();
  }

  override resume(after?: number): void {
    this.#host.resume(after);
  }
}
