import {
  type Bot,
  type GameRecord,
  type GameTypes,
  type Ruleset,
  replay,
  type Seat,
  type Session,
} from "@games/core";

/** Asks bots for their actions. */
interface BotQuestion<T extends GameTypes> {
  /** The whole game, or only the steps since the last question. */
  readonly game: GameRecord<T> | Pick<GameRecord<T>, "steps">;
  readonly bots: readonly { readonly seat: Seat; readonly name: string }[];
}

/** The job of every game that has bots. */
export type BotJobs<T extends GameTypes> = { choose(question: BotQuestion<T>): T["action"][] };

/**
 * Makes the `choose` job from a package's table of bots. A `Turn` cannot be sent to a worker, so the
 * worker follows the game in a session of its own. A seed thus gives the same game as anywhere else.
 */
export function botJobs<T extends GameTypes>(
  rules: Ruleset<T>,
  factories: Readonly<Record<string, () => Bot<T>>>,
): BotJobs<T> {
  let session: Session<T>;
  // A bot depends on no earlier turn, but may keep tables that are costly to make.
  const seated = new Map<string, Bot<T>>();
  return {
    choose({ game, bots }): T["action"][] {
      if ("format" in game) session = replay(rules, game);
      else for (const actions of game.steps) session.step(...actions);
      return bots.map(({ seat, name }) => {
        const key = `${seat} ${name}`;
        const bot = seated.get(key) ?? factories[name]?.();
        if (!bot) throw new Error(`There is no bot named ${name}.`);
        seated.set(key, bot);
        return bot.choose(session.turn(seat));
      });
    },
  };
}
