import { payoffs, type Seat } from "@games/core";
import { renderView } from "@games/table";
import { Failure } from "../errors";
import { safe } from "../terminal/text";
import { Episode } from "./episode";
import type { Settings } from "./settings";
import { blankMessage, HEADER, KINDS } from "./wire";

const [TERMINATED, TRUNCATED] = [1, 2];
const LARGEST_FRAME = 2 ** 30;
/** How many games in a row may end before a learner has had a turn. */
const MOST_SKIPPED = 1000;
/** In place of an action, for a seat that takes none in this request. */
const NOTHING = -1;

export class MaskedAction extends Failure {}

/**
 * Games that are stepped together. It answers with a frame that has a row for each learner of each
 * game, as five arrays: rewards, seats, tensors, masks, and whether the game is over.
 */
export class Batch {
  readonly #settings: Settings;
  readonly #episodes: Episode[] = [];
  /** For each game, the seed that it was given, and how many episodes it has had since. */
  readonly #seeds: { seed: string; count: number }[] = [];
  readonly #rowsEach: number;
  readonly #frame: Buffer;
  readonly #rewards: Float64Array;
  readonly #seats: Int32Array;
  readonly #tensors: Float32Array[];
  readonly #masks: Uint8Array;
  readonly #ends: Uint8Array;

  constructor(settings: Settings) {
    const { size, encoding } = settings.encoder;
    this.#settings = settings;
    this.#rowsEach = settings.seat === "all" ? settings.seats : 1;
    const rows = settings.games * this.#rowsEach;
    const width = encoding.actions.length;
    const length = rows * (8 + 4 + 4 * size + width + 1);
    if (length > LARGEST_FRAME) throw new Failure("A step would be over 1 GB. Lower num_envs.");
    this.#frame = blankMessage(KINDS.numbers, length);
    const { buffer } = this.#frame;
    const tensorAt = (row: number): number => HEADER + 12 * rows + 4 * size * row;
    this.#rewards = new Float64Array(buffer, HEADER, rows);
    this.#seats = new Int32Array(buffer, HEADER + 8 * rows, rows);
    this.#tensors = Array.from(
      { length: rows },
      (_, row) => new Float32Array(buffer, tensorAt(row), size),
    );
    this.#masks = new Uint8Array(buffer, tensorAt(rows), rows * width);
    this.#ends = new Uint8Array(buffer, tensorAt(rows) + rows * width, rows);
  }

  describe(): object {
    const { game, encoder, seats } = this.#settings;
    const { actions, shape } = encoder.encoding;
    const rows = this.#ends.length;
    const instructions = game.instructions ?? "";
    return { id: game.rules.id, instructions, actions, shape, seats, rows };
  }

  /** @param seeds - For each game, its seed, or `null` to go on to `SEED-1`, `SEED-2` and so on. */
  async reset(seeds: readonly (string | null)[]): Promise<Buffer> {
    this.#frame.fill(0, HEADER);
    for (const [index, seed] of seeds.entries()) {
      if (seed !== null) this.#seeds[index] = { seed, count: 0 };
      await this.#begin(index);
    }
    return this.#frame;
  }

  /** Takes a number for each row, or none if one is masked. A game that was over starts anew instead. */
  async step(numbers: Int32Array): Promise<Buffer> {
    const episodes = this.#episodes;
    const width = this.#settings.encoder.encoding.actions.length;
    for (let row = 0; row < numbers.length; row++) {
      const number = numbers[row] as number;
      if (number === NOTHING || this.#ends[row] || this.#masks[row * width + number]) continue;
      numbers[row] = this.#replace(row, number);
    }
    this.#frame.fill(0, HEADER);
    for (let index = 0; index < episodes.length; index++) {
      const episode = episodes[index] as Episode;
      if (episode.isOver) {
        await this.#begin(index);
        continue;
      }
      let row = index * this.#rowsEach;
      for (const seat of episode.learners) {
        const number = numbers[row++] as number;
        if (number !== NOTHING) episode.pick(seat, number);
      }
      episode.steps++;
      const thinking = episode.advance();
      if (thinking) await thinking;
      this.#write(index, true);
    }
    return this.#frame;
  }

  tell(ask: "record" | "outcome" | "render", index: number, seat: Seat | null): unknown {
    const { session } = this.#episodes[index] as Episode;
    if (ask !== "render") return ask === "record" ? session.record() : session.outcome;
    return renderView(this.#settings.game, session.view(seat)).split("\n").map(safe).join("\n");
  }

  async #begin(index: number): Promise<void> {
    const origin = this.#seeds[index] as { seed: string; count: number };
    for (let skipped = 0; skipped < MOST_SKIPPED; skipped++) {
      const seed = origin.count === 0 ? origin.seed : `${origin.seed}-${origin.count}`;
      origin.count++;
      const episode = new Episode(this.#settings, seed);
      this.#episodes[index] = episode;
      await episode.advance();
      // A reset has no way to say that the game is over already.
      if (!episode.isOver) return this.#write(index, false);
    }
    throw new Failure(`${MOST_SKIPPED} games in a row ended before the learner had a turn.`);
  }

  /** The next open number after a masked one, unless that is to be refused. */
  #replace(row: number, number: number): number {
    const { games, encoder, replacesMasked } = this.#settings;
    const index = Math.floor(row / this.#rowsEach);
    const seat = this.#seats[row] as Seat;
    const open = [...(this.#episodes[index]?.decisions[seat]?.open ?? [])].sort((a, b) => a - b);
    if (replacesMasked) return open.find((other) => other > number) ?? open[0] ?? NOTHING;
    const name = (at: number): string => `${at} (${encoder.encoding.actions[at]})`;
    const where = `seat ${seat}${games > 1 ? ` in game ${index}` : ""}`;
    const some = open.slice(0, 5).map(name).join(", ") + (open.length > 5 ? " and more" : "");
    throw new MaskedAction(
      `Action ${name(number)} is masked for ${where}. The mask allows ${some}. ` +
        'For code that ignores masks, pass on_masked="replace".',
    );
  }

  #write(index: number, isRewarded: boolean): void {
    const { encoder, seats, paysProgress } = this.#settings;
    const { encoding } = encoder;
    const { session, learners, decisions, paid, isOver } = this.#episodes[index] as Episode;
    const { outcome } = session;
    let row = index * this.#rowsEach;
    for (const seat of learners) {
      const view = session.view(seat);
      const decision = decisions[seat];
      encoding.write(view, seat, this.#tensors[row] as Float32Array, decision?.picked);
      const first = row * encoding.actions.length;
      for (const number of decision?.open ?? []) this.#masks[first + number] = 1;
      if (paysProgress) {
        const progress = encoding.progress?.(view, seat) as number;
        if (isRewarded) this.#rewards[row] = progress - (paid[seat] as number);
        paid[seat] = progress;
      } else if (outcome) this.#rewards[row] = payoffs(outcome, seats)[seat] as number;
      this.#seats[row] = seat;
      this.#ends[row++] = outcome ? TERMINATED : isOver ? TRUNCATED : 0;
    }
  }
}
