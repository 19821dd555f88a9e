import { type Bot, createRng, type GameTypes, type Seat } from "@games/core";

/** The functions that a worker offers, by name. Inputs and results are JSON. */
export type Jobs = Record<string, (input: never) => unknown>;

/** What the page sends to a worker. */
export interface Request {
  readonly name: string;
  readonly input: unknown;
}

/** What a worker sends back. */
export type Reply = { readonly result: unknown } | { readonly error: string };

/** A `Turn` as plain data. It holds what the seat may know, so the worker never sees a secret. */
export interface BotQuestion<T extends GameTypes> {
  readonly bot: string;
  readonly seat: Seat;
  readonly seed: number;
  readonly view: T["view"];
  readonly legalActions: readonly T["action"][];
}

/** The job of every game that has bots. */
export type BotJobs<T extends GameTypes> = { choose(question: BotQuestion<T>): T["action"] };

/** Makes the `choose` job from a package's table of bots. */
export function botJobs<T extends GameTypes>(
  factories: Readonly<Record<string, () => Bot<T>>>,
): BotJobs<T> {
  // A bot depends on no earlier turn, but may keep tables that are costly to make.
  const bots = new Map<string, Bot<T>>();
  return {
    choose({ bot: name, seat, seed, view, legalActions }): T["action"] {
      const bot = bots.get(name) ?? factories[name]?.();
      if (!bot) throw new Error(`There is no bot named ${name}.`);
      bots.set(name, bot);
      const rng = createRng(seed);
      return bot.choose({ seat, rng, view: () => view, legalActions: () => legalActions });
    },
  };
}

/** Answers the page's requests. A worker's module calls this once. */
export function serve(jobs: Jobs): void {
  addEventListener("message", ({ data: { name, input } }: MessageEvent<Request>) => {
    let reply: Reply;
    try {
      reply = { result: jobs[name]?.(input as never) };
    } catch (error) {
      reply = { error: (error as Error).message };
    }
    postMessage(reply);
  });
}
