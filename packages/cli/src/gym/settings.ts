import { type GameDefinition, type GameTypes, InputReader, type Player } from "@games/core";
import { Encoder } from "@games/core/internal";
import { botsOf } from "@games/table";
import { Failure, pickValue } from "../errors";
import { PROTOCOL } from "./wire";

const MOST_GAMES = 65_536;
/** As the Python package names them, so that a refusal does too. */
const KEYS = [
  "protocol",
  "num_envs",
  "options",
  "opponent",
  "seat",
  "max_steps",
  "reward",
  "on_masked",
] as const;

const EXAMPLE = `  encoding: (options) => ({
    actions: ["1", "2", "3"], // every action, numbered from 0 by its place
    shape: [3],
    write(view, seat, out) { out[0] = view.turn === seat ? 1 : 0; }, // out starts as zeros
  }),`;

export interface Settings {
  readonly game: GameDefinition<GameTypes>;
  readonly options: GameTypes["options"];
  readonly encoder: Encoder<GameTypes>;
  readonly seats: number;
  readonly games: number;
  /** With `"all"`, every seat is a learner's. */
  readonly seat: number | "random" | "all";
  readonly createBot: () => Player<GameTypes>;
  readonly maxSteps: number;
  readonly paysProgress: boolean;
  readonly replacesMasked: boolean;
}

export function readSettings(
  game: GameDefinition<GameTypes>,
  input: { protocol?: unknown },
): Settings {
  if (input.protocol !== PROTOCOL) {
    throw new Failure("games_gym and the games command are of different releases. Update both.");
  }
  const name = game.title ?? game.rules.id;
  if (!game.encoding) {
    throw new Failure(
      `${name} has no encoding. If it is yours, add one to its definition, as in:\n${EXAMPLE}`,
    );
  }
  const fields = new InputReader(input, "The settings").fields(KEYS);
  const options = game.rules.parseOptions(fields.options.value ?? {});
  const encoder = new Encoder(game.encoding(options));
  const seats = game.rules.seats(options);
  const paysProgress = fields.reward.choice(["outcome", "progress"], "outcome") === "progress";
  if (paysProgress && !encoder.encoding.progress) {
    throw new Failure(`The encoding of ${name} has no progress, so reward must be "outcome".`);
  }
  const bots = new Map(Object.entries(botsOf(game)));
  const seat = fields.seat.value === "random" ? "random" : fields.seat.integer(0, seats - 1, 0);
  return {
    game,
    options,
    encoder,
    seats,
    games: fields.num_envs.integer(1, MOST_GAMES, 1),
    seat: fields.opponent.value === undefined ? "all" : seat,
    createBot: pickValue("opponent", fields.opponent.text(1, 100, "random"), bots),
    maxSteps: fields.max_steps.integer(1, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    paysProgress,
    replacesMasked: fields.on_masked.choice(["raise", "replace"], "raise") === "replace",
  };
}
