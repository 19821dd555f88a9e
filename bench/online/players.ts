// Two players in a match, through each server's own client.
import { randomUUID } from "node:crypto";
import { battleshipRules, makeCell } from "@games/battleship";
import { type Client, connect, type OnlineMatch } from "@games/client";
import { type GameTypes, pick, type Rng, type Ruleset, Session, shuffle } from "@games/core";
import { moonchessRules } from "@games/moonchess";
import WebSocket from "ws";
import { battleshipGame, SIDE, SQUARES } from "../battleship/boardgame-io-game";
import { moonchessGame } from "../moonchess/boardgame-io-game";

export type GameName = "moonchess" | "battleship";

/** One move, as our server takes it and as theirs does. */
export type Move = readonly [action: string, name: string, ...args: number[]];

/** The seats move in turn. A move is done when the rival has seen it. */
export interface Pair {
  /** Resolves to the milliseconds until the mover had it acknowledged. */
  move(index: number, move: Move): Promise<number>;
  close(): void;
}

export interface TheirClients {
  Client(settings: object): {
    moves: Record<string, (...args: number[]) => void>;
    subscribe(listener: (state: { _stateID: number } | null) => void): () => void;
    start(): void;
    stop(): void;
  };
  SocketIO(settings: object): unknown;
}

/** Too few for either side to sink a fleet by chance. */
const SHOTS = 120;

/** The moves of a random game. */
export function randomGame(game: GameName, rng: Rng): Move[] {
  if (game === "battleship") {
    const orders = [0, 1].map(() => shuffle([...new Array(SQUARES).keys()], rng));
    const shots = Array.from({ length: SHOTS }, (_, shot): Move => {
      const square = orders[shot % 2]?.[shot >> 1] as number;
      return [makeCell(square % SIDE, Math.floor(square / SIDE)), "fire", square];
    });
    return [["auto", "auto"], ["auto", "auto"], ...shots];
  }
  const session = new Session(moonchessRules);
  const box = (name: string): number => "abcde".indexOf(name.charAt(0)) * 5 + Number(name[1]) - 1;
  const moves: Move[] = [];
  while (!session.outcome) {
    const action = pick(session.legalActions(moves.length % 2), rng);
    session.step(action);
    moves.push([action, "move", box(action), box(action.slice(2))]);
  }
  return moves;
}

/** Resolves when a store's value passes the test. */
export function until<Value>(
  store: { subscribe(listener: (value: Value) => void): () => void },
  isDone: (value: Value) => boolean,
): Promise<void> {
  let stop = (): void => {};
  return new Promise<void>((resolve) => {
    stop = store.subscribe((value) => isDone(value) && resolve());
  }).then(() => stop());
}

export async function ourPair(url: string, game: GameName): Promise<Pair> {
  const rules: Ruleset<GameTypes> = game === "moonchess" ? moonchessRules : battleshipRules;
  const options = game === "moonchess" ? undefined : { preset: "classic" };
  const [ann, bob] = [0, 1].map(() => connect(url, { WebSocket })) as [Client, Client];
  const first = await ann.create(rules, { seats: ["me", "invite"], options });
  const seats = [first, await bob.join(rules, first.invite as string)];
  await until(first, () => first.status === "playing");
  return {
    async move(index, [action]): Promise<number> {
      const started = performance.now();
      await seats[index % 2]?.act(action);
      const wait = performance.now() - started;
      await until(seats[1 - (index % 2)] as OnlineMatch<GameTypes>, ({ step }) => step > index);
      return wait;
    },
    close(): void {
      ann.close();
      bob.close();
    },
  };
}

export async function theirPair(url: string, game: GameName, peer: TheirClients): Promise<Pair> {
  const matchID = randomUUID();
  const seats: ReturnType<TheirClients["Client"]>[] = [];
  for (const playerID of ["0", "1"]) {
    const client = peer.Client({
      game: game === "moonchess" ? moonchessGame : { ...battleshipGame, name: "battleship" },
      multiplayer: peer.SocketIO({
        server: url,
        socketOpts: { transports: ["websocket"], forceNew: true },
      }),
      matchID,
      playerID,
      debug: false,
    });
    client.start();
    await until(client, (state) => state !== null);
    seats.push(client);
  }
  return {
    async move(index, [, name, ...args]): Promise<number> {
      const started = performance.now();
      seats[index % 2]?.moves[name]?.(...args);
      await until(
        seats[1 - (index % 2)] as (typeof seats)[0],
        (state) => (state?._stateID ?? 0) > index,
      );
      return performance.now() - started;
    },
    close(): void {
      for (const client of seats) client.stop();
    },
  };
}
