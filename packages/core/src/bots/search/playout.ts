import type { Bot, Engine, GameTypes, Rng, Seat, Turn } from "../../contract";
import { pick } from "../../random/chance";

/** Plays a step in which every active seat follows the bot, or without one picks at random. */
export function playOn<T extends GameTypes>(
  world: Engine<T>,
  bot: Bot<T> | undefined,
  rng: Rng,
): void {
  // A search spends most of its time here, so this makes no closure and calls no `map`.
  const { active } = world;
  const actions = new Array<T["action"]>(active.length);
  for (let index = 0; index < active.length; index++) {
    const seat = active[index] as Seat;
    actions[index] = bot
      ? bot.choose(turnIn(world, seat, rng))
      : pick(world.legalActions(seat), rng);
  }
  world.step(actions, rng);
}

function turnIn<T extends GameTypes>(world: Engine<T>, seat: Seat, rng: Rng): Turn<T> {
  return {
    seat,
    rng,
    view: () => world.view(seat),
    legalActions: () => world.legalActions(seat),
    prompts: () => world.prompts?.(seat) ?? [],
  };
}
