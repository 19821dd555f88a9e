import type { GameDefinition, GameTypes, Seat } from "@games/core";
import { type Decision, Encoder, show } from "@games/core/internal";
import type { Observation } from "@games/table";
import type { EncodedMessage } from "./protocol";

/** A program answers a turn with this to get it as numbers. */
export const ASKS_ENCODED = "?encoded";

/** One game's turns as tensors and masks, as a learner had them in training. */
export class EncodedTurns {
  readonly #encoder: Encoder<GameTypes> | undefined;
  #decision: Decision | undefined;

  constructor(game: GameDefinition<GameTypes>, options: GameTypes["options"]) {
    this.#encoder = game.encoding && new Encoder(game.encoding(options));
  }

  /** Takes the line that asks for the turn, and then each pick. Text is the finished action. */
  next(
    line: string,
    observation: Observation<GameTypes>,
    isFirst: boolean,
  ): EncodedMessage | string | { refusal: string } {
    const encoder = this.#encoder;
    if (!encoder) return { refusal: "The game has no encoding." };
    if (isFirst || !this.#decision) this.#decision = encoder.decide(observation);
    else {
      const number = this.#decision.open.find((open) => `${open}` === line.trim());
      if (number === undefined)
        return { refusal: `${show(line)} is not a number that the mask allows.` };
      const action = this.#decision.pick(number);
      if (action !== undefined) return action;
    }
    const { open, picked } = this.#decision;
    const { actions, shape } = encoder.encoding;
    const mask = actions.map(() => 0);
    for (const number of open) mask[number] = 1;
    const { buffer } = encoder.tensor(observation.view, observation.seat as Seat, picked);
    const tensor = Buffer.from(buffer).toString("base64");
    return { type: "encoded", shape, observation: tensor, mask };
  }
}
