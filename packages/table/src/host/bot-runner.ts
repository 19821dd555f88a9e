import { type BotTable, type GameTypes, InputReader, type Player, type Seat } from "@games/core";
import { copyJson, createTurnRng } from "@games/core/internal";
import type { BotRequest, Observation } from "../types";

/**
 * Answers requests with bots from the table, in a worker say, as they would play in the table's own
 * thread. It keeps each seat's bot until another game or another bot takes that seat.
 */
export function createBotRunner<T extends GameTypes>(
  bots: BotTable<T>,
): (
  request: Omit<BotRequest<T>, "observation"> & {
    readonly observation: Pick<
      Observation<T>,
      "seat" | "step" | "view" | "legalActions" | "prompts"
    >;
  },
) => T["action"] | Promise<T["action"]> {
  const seated = new Map<Seat, { bot: string; seed: string; player: Player<T> }>();
  return ({ bot, seed, observation }) => {
    const { step, view, legalActions, prompts } = observation;
    const seat = observation.seat as Seat;
    let occupant = seated.get(seat);
    if (occupant?.bot !== bot || occupant.seed !== seed) {
      new InputReader(bot, "The bot").choice(Object.keys(bots));
      occupant = { bot, seed, player: (bots[bot] as () => Player<T>)() };
      seated.set(seat, occupant);
    }
    // Each call gives a copy, as a session's turn does.
    const viewText = JSON.stringify(view);
    return occupant.player.choose({
      seat,
      rng: createTurnRng(seed, step),
      view: () => JSON.parse(viewText),
      legalActions: () => [...legalActions],
      prompts: () => copyJson(prompts, "A prompt"),
    });
  };
}
