import {
  type BattleshipSetup,
  type BattleshipTypes,
  battleshipGame,
  battleshipPresets,
  type Score,
  scoreOf,
} from "@games/battleship";
import type { Seat } from "@games/core";
import type { Observation } from "@games/table";
import { Failure, ignoreAbort } from "../errors";
import type { GameApp, Launcher, Played } from "../table/game-app";
import type { Scene } from "../table/scene";
import { HUMAN, opponents } from "../table/seating";
import type { Sitting } from "../table/sitting";
import { onExit } from "../terminal/exit";
import type { Layout, Ui } from "../ui/ui";
import { Aim } from "./aim";
import { Display } from "./display";
import { Fleet, HeldFleet } from "./fleet";
import { hints } from "./hint";
import { Input } from "./input";
import { narrate } from "./narrate";
import { ScoreFile } from "./score-file";

const BOT_PAUSE_MS = 450;

/** The top of Battleship: it loops over the main menu, and takes people through a game. */
export class Battleship implements GameApp<BattleshipTypes> {
  readonly game = battleshipGame;
  readonly stepMs = 250;
  readonly narrate = narrate;
  readonly #display: Display;
  readonly #input: Input;
  readonly #scores = new ScoreFile();
  /** The seats that have asked for a hint in the latest game. */
  readonly #helped = new Set<Seat>();

  constructor(ui: Ui) {
    this.#display = new Display(ui);
    this.#input = new Input(ui);
  }

  layouts(scene: Scene<BattleshipTypes>): Iterable<Layout> {
    return this.#display.spectatorLayouts(scene);
  }

  summary(scene: Scene<BattleshipTypes>): string[] {
    return this.#display.summary(scene);
  }

  botDelay({ view: { phase, pending } }: Observation<BattleshipTypes>): number {
    if (phase !== "firing") return 0;
    // The later shots of a salvo follow more quickly.
    return pending.length > 0 ? BOT_PAUSE_MS / 3 : BOT_PAUSE_MS;
  }

  async menu(launcher: Launcher<BattleshipTypes>, given: BattleshipSetup): Promise<void> {
    for (;;) {
      const choice = await this.#input.choice(this.#display.mainMenu());
      if (choice === "new") await this.#newGame(launcher, given);
      else if (choice === "scores") await this.#showScores();
      else return;
    }
  }

  async play(sitting: Sitting<BattleshipTypes>): Promise<void> {
    const { people, view } = sitting;
    const aims = [new Aim(view.options), new Aim(view.options)];
    const first = people[0] ?? 0;
    this.#helped.clear();
    // Online, a person lays out the whole fleet now, without waiting for the turn to place.
    const isHeld = sitting.isOnline && view.fleets[first]?.length === 0;
    const held = isHeld ? new HeldFleet(sitting, first) : undefined;
    while (held?.next && !sitting.isOver) await this.#place(held, aims[first] as Aim);
    /** The person who last had the screen. */
    let seated: Seat | undefined;
    const ask = async (seat: Seat): Promise<void> => {
      if (people.length === 2 && seat !== seated) await this.#handOver(sitting, seated, seat);
      seated = seat;
      const aim = aims[seat] as Aim;
      if (sitting.view.phase === "firing") return this.#fire(sitting, seat, aim);
      return held ? held.send() : this.#place(new Fleet(sitting, seat), aim);
    };
    await sitting.takeTurns(ask, () => {
      if (held && sitting.view.phase === "placing") this.#display.placement(held);
      else this.#display.battle(sitting, first, aims[first] as Aim);
    });
  }

  /** Enters a person's win in the high scores, even if they leave before giving a name. */
  async afterGame({ scene, record, origin }: Played<BattleshipTypes>): Promise<void> {
    const { view, names } = scene.observation;
    const winner = view.outcome?.winner ?? -1;
    const marks = {
      gameId: record.seed,
      hints: this.#helped.has(winner),
      chosenSeed: origin === "seed",
    };
    const score = scene.people.includes(winner) && scoreOf(view, names[winner] ?? "", marks);
    if (!score) return;
    // A save shows both fleets to whoever reads or replays it.
    if (origin === "save") return this.#display.unranked();
    const forget = onExit(() => this.#keepScore(score));
    let { name } = score;
    try {
      this.#display.publicBoards(scene);
      name = await this.#input.name(name);
    } finally {
      forget();
      this.#keepScore({ ...score, name });
    }
  }

  /** Asks for whatever the flags left open. */
  async #newGame(launcher: Launcher<BattleshipTypes>, given: BattleshipSetup): Promise<void> {
    const preset = given.preset ?? (await this.#input.choice(this.#display.presetMenu()));
    if (!preset) return;
    const usualMode = battleshipPresets[preset].mode;
    const mode = given.mode ?? (await this.#input.choice(this.#display.modeMenu(usualMode)));
    if (!mode) return;
    const items = opponents(this.game);
    const opponent = await this.#input.choice(this.#display.opponentMenu(items));
    if (!opponent) return;
    await launcher.playAndWait([HUMAN, opponent], { preset, mode });
  }

  async #showScores(): Promise<void> {
    try {
      this.#display.highScores(this.#scores.read());
      await this.#input.confirmation("Press Enter for the menu.");
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#display.trouble(error.message);
    }
  }

  #keepScore(score: Score): void {
    try {
      const { highScores, rank } = this.#scores.add(score);
      this.#display.newScore(highScores, score, rank);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#display.trouble(`The score of ${score.shots} shots is not saved. ${error.message}`);
    }
  }

  /** Lets `from` look at a fleet just placed, then clears every secret until `to` is ready. */
  async #handOver(
    sitting: Sitting<BattleshipTypes>,
    from: Seat | undefined,
    to: Seat,
  ): Promise<void> {
    if (from !== undefined && sitting.view.shots[from]?.length === 0) {
      this.#display.placement(new Fleet(sitting, from));
      await this.#input.confirmation("Your fleet is ready. Press Enter to hide it.");
    }
    this.#display.publicBoards(sitting);
    await this.#input.confirmation(`Hand over to ${sitting.names[to]}, who then presses Enter.`);
  }

  #place(fleet: Fleet, aim: Aim): Promise<void> {
    this.#display.placement(fleet, aim);
    return this.#input.placement(fleet, aim);
  }

  async #fire(sitting: Sitting<BattleshipTypes>, seat: Seat, aim: Aim): Promise<void> {
    const fired = new AbortController();
    let drawn: Promise<void> | undefined;
    try {
      for (;;) {
        this.#display.battle(sitting, seat, aim);
        if ((await this.#input.shot(sitting, seat, aim)) !== "hint") return;
        this.#helped.add(seat);
        drawn ??= this.#display
          .hint(hints(sitting.observe(seat), fired.signal), aim)
          .catch(ignoreAbort);
        // At a screen, the person may fire without waiting for it.
        if (!sitting.ui.isLive) await drawn;
      }
    } finally {
      fired.abort();
      aim.odds = undefined;
    }
  }
}
