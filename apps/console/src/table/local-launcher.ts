import { type GameRecord, type GameTypes, replay, type Seat } from "@games/core";
import { Host, type HostSettings, type TableSetup } from "@games/table";
import { EndOfInput, Failure, Quit } from "../errors";
import type { SaveFile } from "../files/save-file";
import { printJson } from "../terminal/output";
import { safe } from "../terminal/text";
import type { Ui } from "../ui/ui";
import type { GameApp, GameFlags, Launcher, Played } from "./game-app";
import type { Playable } from "./game-entry";
import { LocalSitting } from "./local-sitting";
import { keepResult, seedLine, spectatorPage } from "./pages";
import { playerOf, type SeatedBot } from "./players";
import { fillSeats, resumeCommand, type Seating } from "./seating";
import { watch } from "./watch";

type Setup = GameTypes["setup"];

/** How one run of the command plays its games. */
export interface Run {
  readonly ui: Ui;
  readonly flags: GameFlags;
  readonly file?: SaveFile;
  /** How much faster than usual a watched game goes. */
  readonly speed?: number;
}

/** Starts games of one kind on this machine. It alone holds the host, and with it the record. */
export class LocalLauncher implements Launcher<GameTypes> {
  readonly ui: Ui;
  readonly flags: GameFlags;
  readonly #run: Run;
  readonly #playable: Playable;
  readonly #app: GameApp<GameTypes>;

  constructor(run: Run, playable: Playable, app: GameApp<GameTypes>) {
    this.ui = run.ui;
    this.flags = run.flags;
    this.#run = run;
    this.#playable = playable;
    this.#app = app;
  }

  play(seating: Seating, options: Setup = {}): Promise<Played<GameTypes>> {
    const { seed } = this.flags;
    return this.#hostGame(seating, options, { seed, options }, seed === undefined ? "new" : "seed");
  }

  async playAndWait(seating: Seating, options?: Setup): Promise<void> {
    const { scene, record } = await this.play(seating, options);
    this.ui.show(spectatorPage(this.#app, scene, seedLine(record.seed)));
    await this.ui.waitForEnter("Press Enter for the menu.");
  }

  /** Goes on with a saved game. */
  resume(seating: Seating, record: GameRecord<GameTypes>): Promise<Played<GameTypes>> {
    // The record's own options may be those of older rules.
    const { options } = replay(this.#app.game.rules, record, 0);
    return this.#hostGame(seating, options, { record }, "save");
  }

  /** Seats the players, plays, and however that ends, lets the bots go. */
  async #hostGame(
    seating: Seating,
    options: Setup,
    setup: TableSetup<GameTypes>,
    origin: Played<GameTypes>["origin"],
  ): Promise<Played<GameTypes>> {
    const app = this.#app;
    const { rules } = app.game;
    const seats = rules.seats(rules.parseOptions(options));
    const players: (SeatedBot | null)[] = [];
    const thinking = new AbortController();
    let host: Host<GameTypes> | undefined;
    try {
      for (const who of fillSeats(seating, seats)) {
        players.push(await playerOf(who, this.#playable, options));
      }
      const people = app.play ? [...players.keys()].filter((seat) => !players[seat]) : [];
      const keepsTime = this.ui.isLive && people.length > 0;
      const bots = players.map((player) => player?.name ?? null);
      const settings: HostSettings<GameTypes> = {
        timers: keepsTime ? globalThis : undefined,
        // A game that is only watched moves on when `watch` says so.
        isPaused: people.length === 0,
        botDelay: (observation) => app.botDelay?.(observation) ?? 0,
        think: (request) =>
          (players[request.observation.seat ?? 0] as SeatedBot).think(request, thinking.signal),
      };
      host = new Host(app.game, { ...setup, names: app.seatNames, bots }, settings);
      const wasOver = host.connect(null).observation.outcome !== null;
      const scene = await this.#playOut(host, people, keepsTime, seating);
      const played = { scene, seating, record: host.record(), origin };
      if (!wasOver) await app.afterGame?.(played);
      return played;
    } finally {
      host?.close();
      thinking.abort();
      for (const [seat, player] of players.entries()) {
        if (host) player?.end?.(host.connect(seat).observation);
        player?.close?.();
      }
    }
  }

  /** Plays and saves, and however the game stops, says how things stand. */
  async #playOut(
    host: Host<GameTypes>,
    people: Seat[],
    keepsTime: boolean,
    seating: Seating,
  ): Promise<LocalSitting<GameTypes>> {
    const { ui, flags, file, speed } = this.#run;
    const app = this.#app;
    const isFast = app.game.ticks !== undefined || app.game.roundInterval !== undefined;
    const stopSaving = file?.follow(host, isFast, (message) => ui.warn(message));
    // After the file, so that a move is saved before it is shown.
    const sitting = new LocalSitting(app, ui, people, host, keepsTime);
    let stop: unknown;
    try {
      const isPlayed = sitting.people.length > 0 && !sitting.isOver;
      await Promise.race([
        isPlayed ? app.play?.(sitting) : watch(app, sitting, speed),
        failureOf(host),
      ]);
    } catch (error) {
      stop = error;
    }
    host.close();
    sitting.close();
    const isSaved = stopSaving?.() ?? false;
    if (file && !isSaved) process.exitCode = 1;
    const record = host.record();
    const { outcome } = sitting.observation;
    if (flags.json) printJson({ outcome, record });
    const command = file && isSaved && resumeCommand(file.path, seating, this.#playable.module);
    if (outcome) keepResult(app, sitting, ui, record.seed);
    else this.#explainStop(stop, command ? ` Go on with: ${command}` : "");
    if (stop) throw stop;
    return sitting;
  }

  /** Says why a game is unfinished, and how to go on with it. */
  #explainStop(stop: unknown, wayBack: string): void {
    const { module } = this.#playable;
    if (stop instanceof Quit) {
      this.ui.keep([safe(`The game is unfinished.${wayBack}`)]);
    } else if (stop instanceof EndOfInput) {
      throw new Failure(`The input ended in the middle of the game.${wayBack}`);
    } else if (stop instanceof Error && module) {
      throw new Failure(`${module} failed: ${stop.message}${wayBack}`);
    }
  }
}

/** Rejects if a bot or the rules throw while the host plays by itself. */
function failureOf(host: Host<GameTypes>): Promise<never> {
  return new Promise((_, reject) =>
    host.subscribe(() => host.failure && reject(host.failure.error)),
  );
}
