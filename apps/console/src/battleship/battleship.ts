import {
  type BattleshipSetup,
  type BattleshipTypes,
  battleshipGame,
  battleshipPresets,
  type Score,
  scoreOf,
} from "@games/battleship";
import { ignoreAbort, isFailure } from "@games/cli/internal/commands";
import {
  type GameScreens,
  HUMAN,
  type Launcher,
  type Played,
  type Stage,
  type Story,
} from "@games/cli/internal/play";
import { onExit } from "@games/cli/internal/terminal";
import type { Layout, Ui } from "@games/cli/internal/ui";
import type { Seat } from "@games/core";
import type { Observation } from "@games/table";
import { Aim } from "./aim";
import { Display } from "./display";
import { Fleet, HeldFleet } from "./fleet";
import { hints } from "./hint";
import { Input } from "./input";
import { narrate } from "./narrate";
import { readScores, storeScore } from "./score-file";

const BOT_PAUSE_MS = 450;

/** The top of Battleship: it loops over the main menu, and takes people through a game. */
export class Battleship implements GameScreens<BattleshipTypes> {
  readonly game = battleshipGame;
  readonly stepMs = 250;
  readonly narrate = narrate;
  readonly #display: Display;
  readonly #input: Input;
  /** The seats that have asked for a hint in the latest game. */
  readonly #helped = new Set<Seat>();

  constructor(ui: Ui) {
    this.#display = new Display(ui);
    this.#input = new Input(ui);
  }

  layouts(story: Story<BattleshipTypes>): Iterable<Layout> {
    return this.#display.layouts(story);
  }

  summary(story: Story<BattleshipTypes>): string[] {
    return this.#display.summary(story);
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

  async play(stage: Stage<BattleshipTypes>): Promise<void> {
    const { people, view } = stage;
    const aims = [new Aim(view.options), new Aim(view.options)];
    const first = people[0] ?? 0;
    this.#helped.clear();
    // Online, a person lays out the whole fleet now, without waiting for the turn to place.
    const isHeld = stage.isOnline && view.fleets[first]?.length === 0;
    const held = isHeld ? new HeldFleet(stage, first) : undefined;
    while (held?.next && !stage.isOver) await this.#place(held, aims[first] as Aim);
    const ask = async (seat: Seat): Promise<void> => {
      await stage.handOver(seat, () => this.#hideFleets(stage));
      const aim = aims[seat] as Aim;
      if (stage.view.phase === "firing") return this.#fire(stage, seat, aim);
      return held ? held.send() : this.#place(new Fleet(stage, seat), aim);
    };
    await stage.takeTurns(ask, () => {
      if (held && stage.view.phase === "placing") this.#display.placement(held);
      else this.#display.battle(stage, first, aims[first] as Aim);
    });
  }

  /** Enters a person's win in the high scores, even if they leave before giving a name. */
  async afterGame({ story, record, origin }: Played<BattleshipTypes>): Promise<void> {
    const { view, names } = story.observation;
    const winner = view.outcome?.winner ?? -1;
    const isHelped = this.#helped.has(winner);
    const marks = { gameId: record.seed, hints: isHelped, chosenSeed: origin === "seed" };
    const score = story.people.includes(winner) && scoreOf(view, names[winner] ?? "", marks);
    if (!score) return;
    // A save shows both fleets to whoever reads or replays it.
    if (origin === "save") return this.#display.unranked();
    const forget = onExit(() => this.#keepScore(score));
    let { name } = score;
    try {
      this.#display.publicBoards(story);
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
    const opponent = await this.#input.choice(this.#display.opponentMenu());
    if (!opponent) return;
    await launcher.playAndWait([HUMAN, opponent], { preset, mode });
  }

  async #showScores(): Promise<void> {
    try {
      this.#display.highScores(readScores());
      await this.#input.confirmation("Press Enter for the menu.");
    } catch (error) {
      if (!isFailure(error)) throw error;
      this.#display.trouble(error.message);
    }
  }

  #keepScore(score: Score): void {
    try {
      const { highScores, rank } = storeScore(score);
      this.#display.newScore(highScores, score, rank);
    } catch (error) {
      if (!isFailure(error)) throw error;
      this.#display.trouble(`The score of ${score.shots} shots is not saved. ${error.message}`);
    }
  }

  /** Lets whoever has the screen look at a fleet just placed, and then clears every secret. */
  async #hideFleets(stage: Stage<BattleshipTypes>): Promise<void> {
    const { holder } = stage.sitting;
    if (holder !== undefined && stage.view.shots[holder]?.length === 0) {
      this.#display.placement(new Fleet(stage, holder));
      await this.#input.confirmation("Your fleet is ready. Press Enter to hide it.");
    }
    this.#display.publicBoards(stage);
  }

  #place(fleet: Fleet, aim: Aim): Promise<void> {
    this.#display.placement(fleet, aim);
    return this.#input.placement(fleet, aim);
  }

  async #fire(stage: Stage<BattleshipTypes>, seat: Seat, aim: Aim): Promise<void> {
    const fired = new AbortController();
    let drawn: Promise<void> | undefined;
    try {
      for (;;) {
        this.#display.battle(stage, seat, aim);
        if ((await this.#input.shot(stage, seat, aim)) !== "hint") return;
        this.#helped.add(seat);
        drawn ??= this.#display
          .hint(hints(stage.observe(seat), fired.signal), aim)
          .catch(ignoreAbort);
        // At a screen, the person may fire without waiting for it.
        if (!stage.ui.isLive) await drawn;
      }
    } finally {
      fired.abort();
      aim.odds = undefined;
    }
  }
}
