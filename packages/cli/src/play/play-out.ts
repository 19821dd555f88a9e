import type { GameTypes, Seat } from "@games/core";
import { whereThrown } from "@games/system";
import type { Host } from "@games/table";
import type { Catalog } from "../catalog";
import type { GameEntry } from "../entry";
import { EndOfInput, Failure, isFailure, Quit } from "../errors";
import type { SaveFile } from "../files/save-file";
import { printJson } from "../terminal/output";
import { safe } from "../terminal/text";
import type { Ui } from "../ui/ui";
import { type GameFlags, type Lineup, resumeCommand } from "./lineup";
import type { GameScreens } from "./screens";
import { Stage } from "./stage";
import { watch } from "./watch";

/** How one run of the command plays a game. */
export interface Run {
  readonly catalog: Catalog;
  readonly entry: GameEntry;
  readonly screens: GameScreens<GameTypes>;
  readonly ui: Ui;
  readonly flags: GameFlags;
  readonly file?: SaveFile;
  /** How much faster than usual a watched game goes. */
  readonly speed?: number;
}

/** Plays and saves a game on this machine, and however it stops, says how things stand. */
export async function playOut(
  { entry: { game, module }, screens, ui, flags, file, speed }: Run,
  host: Host<GameTypes>,
  people: readonly Seat[],
  lineup: Lineup,
): Promise<Stage<GameTypes>> {
  const isFast = game.ticks !== undefined || game.roundInterval !== undefined;
  const stopSaving = file?.follow(host, isFast, (message) => ui.warn(message));
  // After the file, so that a move is saved before it is shown.
  const stage = new Stage(screens, host.sit(people), ui);
  stage.teams = game.teams?.(host.record().options) ?? [];
  let stop: unknown;
  try {
    const isPlayed = people.length > 0 && !stage.isOver;
    const playing = isPlayed ? screens.play?.(stage) : watch(stage, speed);
    await Promise.race([playing, failureOf(host)]);
  } catch (error) {
    stop = error;
  }
  host.close();
  stage.close();
  const isSaved = stopSaving?.() ?? false;
  if (file && !isSaved) process.exitCode = 1;
  const record = host.record();
  const { outcome } = stage.observation;
  if (flags.json) printJson({ outcome, record });
  const wayBack =
    file && isSaved
      ? ` Go on with: ${resumeCommand(file.path, lineup, { ...flags, game: module })}`
      : "";
  if (outcome) stage.keepResult(ui, record.seed);
  else if (stop instanceof Quit) ui.keep([safe(`The game is unfinished.${wayBack}`)]);
  else if (stop instanceof EndOfInput) {
    throw new Failure(`The input ended in the middle of the game.${wayBack}`);
  } else if (isFailure(stop)) throw new Failure(stop.message + wayBack);
  else if (stop instanceof Error && module) {
    throw new Failure(`${module} failed: ${stop.message}${whereThrown(stop)}${wayBack}`);
  }
  if (stop) throw stop;
  return stage;
}

/** Rejects if a bot or the rules throw while the host plays by itself. */
function failureOf(host: Host<GameTypes>): Promise<never> {
  return new Promise((_, reject) =>
    host.subscribe(() => host.failure && reject(host.failure.error)),
  );
}
