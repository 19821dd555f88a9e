import { InputReader } from "@games/core";
import { battleshipModes, LONGEST_NAME, PRESET_NAMES, presetOf } from "./options";
import type { BattleshipView, ModeName, PresetName } from "./types";

/** One win by a person. */
export interface Score {
  /** The winner, in 1 to 40 UTF-16 code units. It is the user's text: escape it where it is shown. */
  readonly name: string;
  /** How many shots the winner fired. Fewer is better. */
  readonly shots: number;
  /** The board and fleet. */
  readonly preset: PresetName;
  /** The mode. */
  readonly mode: ModeName;
  /** Names the game, in up to 1,000 code units: its seed will do. A table ranks each game once. */
  readonly gameId?: string;
  /** Whether the winner looked at a hint or at the odds. Stored only if `true`. */
  readonly hints?: boolean;
  /** Whether the seed was chosen, so that the fleet could be known. Stored only if `true`. */
  readonly chosenSeed?: boolean;
}

/** Every table of high scores, as the JSON that an app stores. */
export interface HighScores {
  /** The version of this layout. {@link readHighScores} reads format 1 too. */
  readonly format: 2;
  /** The scores of all tables. Of two equal scores, the earlier comes first. */
  readonly scores: readonly Score[];
}

const TABLE_SIZE = 100;
const MOST_SHOTS = 100;
/** As long as a seed may be. */
const LONGEST_ID = 1000;
const KEYS = ["name", "shots", "preset", "mode", "gameId", "hints", "chosenSeed"] as const;

/**
 * Checks stored high scores, after `JSON.parse`. `undefined` gives empty tables.
 *
 * @throws A `bad-record` error. Its `path` is `"format"` if the data is of another format.
 */
export function readHighScores(data?: unknown): HighScores {
  if (data === undefined) return { format: 2, scores: [] };
  const read = (value: unknown): InputReader =>
    new InputReader(value, "The high scores", "bad-record");
  // The format goes first, because a newer one may have keys that this one does not know.
  const version = (data as Partial<HighScores> | null)?.format;
  if (typeof version === "number" && version > 2) {
    read({ format: version })
      .fields(["format"])
      .format.refuse(`${version} is newer than this version can read`);
  }
  const { format, scores } = read(data).fields(["format", "scores"]);
  const most = TABLE_SIZE * PRESET_NAMES.length * battleshipModes.length;
  format.choice([1, 2]);
  return { format: 2, scores: scores.list(0, most).map(readScore) };
}

function readScore(score: InputReader): Score {
  const { name, shots, preset, mode, gameId, hints, chosenSeed } = score.fields(KEYS);
  return {
    name: name.text(1, LONGEST_NAME),
    shots: shots.integer(1, MOST_SHOTS),
    preset: preset.choice(PRESET_NAMES),
    mode: mode.choice(battleshipModes),
    ...(gameId.value !== undefined && { gameId: gameId.text(0, LONGEST_ID) }),
    ...(hints.boolean(false) && { hints: true }),
    ...(chosenSeed.boolean(false) && { chosenSeed: true }),
  };
}

/**
 * The winner's score, under the given name. It is `null` unless the game was won by sinking a
 * preset's fleet on that preset's board. Only the app knows whether the winner is a person.
 *
 * @param marks - What the view cannot tell: which game it was, and what help the winner had.
 */
export function scoreOf(
  view: BattleshipView,
  name: string,
  marks?: Pick<Score, "gameId" | "hints" | "chosenSeed">,
): Score | null {
  const shots = view.shots[view.outcome?.winner ?? -1]?.length;
  const preset = presetOf(view.options);
  if (shots === undefined || !preset) return null;
  const score = { ...marks, name, shots, preset, mode: view.options.mode };
  return readScore(new InputReader(score, "The score"));
}

/** One table, best first: the fewest shots, and then the earliest. */
export function rankScores(highScores: HighScores, preset: PresetName, mode: ModeName): Score[] {
  new InputReader(preset, "The preset").choice(PRESET_NAMES);
  new InputReader(mode, "The mode").choice(battleshipModes);
  return highScores.scores
    .filter((score) => score.preset === preset && score.mode === mode)
    .sort((a, b) => a.shots - b.shots);
}

/**
 * New high scores with `score` among them, and its place in its table, from 1. A table keeps its
 * best 100. A score that misses them, or whose `gameId` is in the table already, has no rank and
 * changes nothing.
 *
 * @example
 * ```ts
 * import { addScore, readHighScores } from "@games/battleship";
 *
 * const first = addScore(readHighScores(), { name: "Red", shots: 52, preset: "classic", mode: "turns" });
 * const second = addScore(first.highScores, { name: "Blue", shots: 47, preset: "classic", mode: "turns" });
 * console.log(second.rank, second.highScores.scores.length); // => 1 2
 * ```
 */
export function addScore(
  highScores: HighScores,
  score: Score,
): { highScores: HighScores; rank: number | null } {
  const added = readScore(new InputReader(score, "The score"));
  const before = readHighScores(highScores);
  const all = [...before.scores, added];
  const table = rankScores({ ...before, scores: all }, added.preset, added.mode);
  const isRepeat =
    added.gameId !== undefined && table.some((old) => old !== added && old.gameId === added.gameId);
  if (isRepeat) return { highScores: before, rank: null };
  const dropped = table.splice(TABLE_SIZE);
  return {
    highScores: { ...before, scores: all.filter((kept) => !dropped.includes(kept)) },
    rank: table.indexOf(added) + 1 || null,
  };
}
