import type { GameTypes, Seat } from "@games/core";
import { Listeners } from "@games/core/internal";
import { connectTo } from "./connect";
import type { Connection, Controls } from "./types";

/**
 * The people at one screen. It says who has the screen, and when it must be handed over so that
 * nobody sees another's secrets. Get one from `Host.sit`, or make one around an online match.
 *
 * @example
 * ```ts
 * import { battleshipGame } from "@games/battleship";
 * import { Host } from "@games/table";
 *
 * const sitting = new Host(battleshipGame).sit();
 * sitting.handOver();
 * await sitting.screen.act("auto");
 * console.log(sitting.screen.observation.seat, sitting.awaited); // => null 1
 * ```
 */
export class Sitting<T extends GameTypes> {
  /** The seats that the people here hold, in order. There are none if they only watch. */
  readonly people: readonly Seat[];
  /** What may be done to a game on this machine. It is missing online, and in a replay. */
  readonly controls: Controls | undefined;
  /**
   * What the screen shows, and acts through: the connection of the person to move, or else, and
   * during a hand-over, the `shared` one. Its listeners hear of a hand-over too.
   */
  readonly screen: Connection<T>;
  readonly #connect: (seat: Seat | null) => Connection<T>;
  readonly #hasSecrets: boolean | undefined;
  readonly #connections = new Map<Seat | null, Connection<T>>();
  readonly #handOvers = new Listeners();
  #holder: Seat | undefined;

  /**
   * @param connect - Gives a seat's connection, or with `null` a spectator's. It is asked once for each.
   * @param local - Without `hasSecrets`, the screen is handed over whenever someone here knows more
   * than a spectator does.
   */
  constructor(
    people: readonly Seat[],
    connect: (seat: Seat | null) => Connection<T>,
    local: { readonly controls?: Controls; readonly hasSecrets?: boolean } = {},
  ) {
    this.people = people;
    this.controls = local.controls;
    this.#connect = connect;
    this.#hasSecrets = local.hasSecrets;
    const shown = (): Connection<T> => {
      const { mover } = this;
      return mover === undefined || this.awaited !== undefined
        ? this.shared
        : this.connection(mover);
    };
    const listen = (listener: () => void): (() => void) => {
      const stops = [this.#handOvers.add(listener), this.shared.subscribe(listener)];
      return (): void => {
        for (const stop of stops) stop();
      };
    };
    this.screen = connectTo({
      observe: () => shown().observation,
      isConnected: () => this.shared.isConnected,
      listen,
      act: (action) => shown().act(action),
      resign: () => shown().resign(),
      offer: (kind) => shown().offer(kind),
      answer: (accept) => shown().answer(accept),
      now: () => this.shared.now(),
    });
  }

  /** What everyone here may see: a lone person's connection, or else a spectator's. */
  get shared(): Connection<T> {
    return this.connection(this.people.length === 1 ? (this.people[0] as Seat) : null);
  }

  /** The person who last took the screen, if anyone has. */
  get holder(): Seat | undefined {
    return this.#holder;
  }

  /** The person here who is to act: the holder if so, and otherwise the first. */
  get mover(): Seat | undefined {
    const due = this.shared.observation.waitingFor.filter((seat) => this.people.includes(seat));
    return due.find((seat) => seat === this.#holder) ?? due[0];
  }

  /** The mover, if the screen must be handed over before it shows what they know. */
  get awaited(): Seat | undefined {
    const { mover } = this;
    return mover !== undefined && this.needsHandOver(mover) ? mover : undefined;
  }

  /** Whether the screen must be handed over before it shows what this person knows. */
  needsHandOver(seat: Seat): boolean {
    const isOwn = this.people.length < 2 || seat === this.#holder;
    return !isOwn && (this.#hasSecrets ?? this.#knowsMore());
  }

  /** A seat's connection, or with `null` a spectator's. It is the same one each time. */
  connection(seat: Seat | null): Connection<T> {
    const connection = this.#connections.get(seat) ?? this.#connect(seat);
    this.#connections.set(seat, connection);
    return connection;
  }

  /** Says that a person, by default the mover, now has the screen. */
  handOver(seat: Seat | undefined = this.mover): void {
    this.#holder = seat;
    this.#handOvers.call();
  }

  #knowsMore(): boolean {
    const open = this.connection(null).observation;
    // Where every event is public, all share one log, which then need not be read.
    const differ = (a: object, b: object): boolean =>
      a !== b && JSON.stringify(a) !== JSON.stringify(b);
    return this.people.some((seat) => {
      const { view, log } = this.connection(seat).observation;
      return differ(view, open.view) || differ(log, open.log);
    });
  }
}
