// Plays games on this machine: it seats the players at a host, saves, and says how things stand.
import { type GameTypes, replay, type Seat } from "@games/core";
import { illegalAction } from "@games/core/internal";
import { whereThrown } from "@games/system";
import { Host, type HostSettings, type TableSetup } from "@games/table";
import { EndOfInput, Failure, isFailure, Quit } from "../errors";
import { printJson } from "../terminal/output";
import { safe } from "../terminal/text";
import { fillSeats, HUMAN, type Lineup, shellCommand } from "./lineup";
import type { Run } from "./run";
import type { Launcher, Played } from "./screens";
import { type SeatedBot, seatBot } from "./seat-bot";
import { keepsTime, Stage } from "./stage";
import { seedLine } from "./story";
import { watch } from "./watch";

/** What a game's menus get, which has no way to the host. */
export function launcherOf(run: Run): Launcher<GameTypes> {
  const { ui, flags } = run;
  return {
    ui,
    flags,
    play: (lineup, options) => launch(run, lineup, { seed: flags.seed, options }),
    async playAndWait(lineup, options): Promise<void> {
      const { story, record } = await this.play(lineup, options);
      ui.show(story.page(seedLine(record.seed)));
      await ui.waitForEnter("Press Enter for the menu.");
    },
  };
}

/** Plays a new game, or goes on with the setup's record. */
export async function launch(
  run: Run,
  lineup: Lineup,
  setup: TableSetup<GameTypes>,
): Promise<Played<GameTypes>> {
  const { ui, entry, screens } = run;
  const { rules } = entry.game;
  // A record's own options may be those of older rules.
  const { options = {} } = setup.record ? replay(rules, setup.record, 0) : setup;
  const seated: (SeatedBot | null)[] = [];
  const thinking = new AbortController();
  let host: Host<GameTypes> | undefined;
  run.file?.beginGame((message) => ui.warn(message));
  try {
    for (const who of fillSeats(lineup, rules.seats(rules.parseOptions(options)))) {
      seated.push(await seatBot(run, who, options));
    }
    const people = screens.play ? [...seated.keys()].filter((seat) => !seated[seat]) : [];
    const bots = seated.map((bot) => bot?.name ?? null);
    const settings: HostSettings<GameTypes> = {
      timers: keepsTime(ui, people) ? globalThis : undefined,
      // A game that is only watched moves on when `watch` says so.
      isPaused: people.length === 0,
      botDelay: (observation) => screens.botDelay?.(observation) ?? 0,
      think(request): string | Promise<string> {
        const { step } = request.observation;
        const seat = request.observation.seat ?? 0;
        const refusalOf = (action: string): string | undefined => {
          const fault = replay(rules, host?.record(), step).check(seat, action);
          return fault === null ? undefined : illegalAction(seat, action, fault).message;
        };
        return (seated[seat] as SeatedBot).think(request, refusalOf, thinking.signal);
      },
    };
    host = new Host(entry.game, { ...setup, names: screens.seatNames, bots }, settings);
    const wasOver = host.connect(null).observation.outcome !== null;
    const story = await playOut(run, host, people, lineup);
    const origin = setup.record ? "save" : setup.seed === undefined ? "new" : "seed";
    const played = { story, lineup, record: host.record(), origin } as const;
    if (!wasOver) await screens.afterGame?.(played);
    return played;
  } finally {
    host?.close();
    thinking.abort();
    for (const [seat, bot] of seated.entries()) {
      if (host) bot?.end?.(host.connect(seat).observation);
      bot?.close?.();
    }
  }
}

/** Plays and saves a game, and however it stops, says how things stand. */
async function playOut(
  run: Run,
  host: Host<GameTypes>,
  people: readonly Seat[],
  lineup: Lineup,
): Promise<Stage<GameTypes>> {
  const { entry, screens, ui, file } = run;
  const { game, module } = entry;
  const isFast = game.ticks !== undefined || game.roundInterval !== undefined;
  const stopSaving = file?.follow(host, isFast, (message) => ui.warn(message));
  // After the file, so that a move is saved before it is shown.
  const stage = new Stage(screens, host.sit(people), ui);
  stage.teams = game.teams?.(host.record().options) ?? [];
  let stop: unknown;
  try {
    // A bot or the rules may throw while the host plays by itself.
    const failed = new Promise((_, reject) =>
      host.subscribe(() => host.failure && reject(host.failure.error)),
    );
    const isPlayed = people.length > 0 && !stage.isOver;
    await Promise.race([isPlayed ? screens.play?.(stage) : watch(stage, run.speed), failed]);
  } catch (error) {
    stop = error;
  }
  host.close();
  stage.close();
  const isSaved = stopSaving?.() ?? false;
  if (file && !isSaved) process.exitCode = 1;
  const record = host.record();
  const { outcome } = stage.observation;
  if (run.flags.json) printJson({ outcome, record });
  const wayBack = file && isSaved ? ` Go on with: ${resumeCommand(run, file.path, lineup)}` : "";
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

/** The command that goes on with a saved game. A record does not say who played, so this does. */
function resumeCommand({ entry, flags }: Run, path: string, lineup: Lineup): string {
  const words = ["resume", path.startsWith("-") ? `./${path}` : path];
  if (entry.module) words.push("--game", entry.module);
  for (const [seat, who = HUMAN] of lineup.entries()) {
    if (who !== HUMAN) words.push(`--p${seat + 1}`, who);
  }
  if (flags.trust) words.push("--trust");
  if (flags.startTime) words.push("--start-time", String(flags.startTime));
  return shellCommand(words);
}
