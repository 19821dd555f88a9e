import {
  type BattleshipAction,
  type BattleshipEvent,
  type BattleshipSetup,
  type BattleshipTypes,
  battleshipBots,
  battleshipPresets,
  battleshipRules,
  type Score,
  scoreOf,
} from "@games/battleship";
import type { Seat } from "@games/core";
import { Failure } from "../errors";
import type { GameApp } from "../table/game-app";
import { HUMAN, opponents } from "../table/seating";
import type { Stage } from "../table/stage";
import { onExit } from "../terminal/exit";
import type { Layout, Ui } from "../ui/ui";
import { Aim } from "./aim";
import { type BattleshipTable, Display } from "./display";
import { type PendingHint, startHint } from "./hint";
import { Input } from "./input";
import { ScoreFile } from "./score-file";

const BOT_PAUSE_MS = 450;

/** The top of Battleship: it loops over the main menu, and takes people through a game. */
export class Battleship implements GameApp<BattleshipTypes> {
  readonly id = "battleship";
  readonly rules = battleshipRules;
  readonly bots = battleshipBots;
  readonly stepMs = 250;
  readonly #display: Display;
  readonly #input: Input;
  readonly #scores = new ScoreFile();

  constructor(ui: Ui) {
    this.#display = new Display(ui);
    this.#input = new Input(ui);
  }

  seatNames(): string[] {
    return ["Player 1", "Player 2"];
  }

  narrate(table: BattleshipTable, events: readonly BattleshipEvent[]): string[] {
    return this.#display.narrate(table, events);
  }

  layouts(table: BattleshipTable): Layout[] {
    return this.#display.spectatorLayouts(table);
  }

  summary(table: BattleshipTable): string[] {
    return this.#display.summary(table);
  }

  async menu(stage: Stage, given: BattleshipSetup): Promise<void> {
    for (;;) {
      const choice = await this.#input.choice(this.#display.mainMenu());
      if (choice === "new") await this.#newGame(stage, given);
      else if (choice === "scores") await this.#showScores();
      else return;
    }
  }

  async play(table: BattleshipTable): Promise<void> {
    const { options } = table.session.view(null);
    const aims = [new Aim(options), new Aim(options)];
    /** The person who last had the screen. */
    let seated: Seat | undefined;
    await table.play(async (seat) => {
      if (!table.people.includes(seat)) return this.#botMove(table, seat, aims[1 - seat] as Aim);
      if (table.people.length === 2 && seat !== seated) await this.#handOver(table, seated, seat);
      seated = seat;
      const aim = aims[seat] as Aim;
      const isPlacing = table.session.view(null).phase === "placing";
      return isPlacing ? this.#place(table, seat, aim) : this.#fire(table, seat, aim);
    });
  }

  /** Enters a person's win in the high scores, even if they leave before giving a name. */
  async afterGame(table: BattleshipTable): Promise<void> {
    const view = table.session.view(null);
    const winner = view.outcome?.winner ?? -1;
    const score = table.people.includes(winner) && scoreOf(view, this.seatNames()[winner] ?? "");
    if (!score) return;
    const forget = onExit(() => this.#keepScore(score));
    let { name } = score;
    try {
      this.#display.publicBoards(table);
      name = await this.#input.name(name);
    } finally {
      forget();
      this.#keepScore({ ...score, name });
    }
  }

  /** Asks for whatever the flags left open. */
  async #newGame(stage: Stage, given: BattleshipSetup): Promise<void> {
    const preset = given.preset ?? (await this.#input.choice(this.#display.presetMenu()));
    if (!preset) return;
    const usualMode = battleshipPresets[preset].mode;
    const mode = given.mode ?? (await this.#input.choice(this.#display.modeMenu(usualMode)));
    if (!mode) return;
    const items = opponents(this.id, this.bots);
    const opponent = await this.#input.choice(this.#display.opponentMenu(items));
    if (!opponent) return;
    await stage.playAndWait(stage.newTable(this, [HUMAN, opponent], { preset, mode }));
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

  async #botMove(table: BattleshipTable, seat: Seat, watcher: Aim): Promise<BattleshipAction> {
    const { phase, pending } = table.session.view(null);
    if (phase === "firing") {
      this.#display.battle(table, 1 - seat, watcher);
      await table.ui.pause(pending.length > 0 ? BOT_PAUSE_MS / 3 : BOT_PAUSE_MS);
    }
    return table.askBot(seat);
  }

  /** Lets `from` look at a fleet just placed, then clears every secret until `to` is ready. */
  async #handOver(table: BattleshipTable, from: Seat | undefined, to: Seat): Promise<void> {
    const { options, shots } = table.session.view(null);
    if (from !== undefined && shots[from]?.length === 0) {
      this.#display.placement(table, from, new Aim(options));
      await this.#input.confirmation("Your fleet is ready. Press Enter to hide it.");
    }
    this.#display.publicBoards(table);
    await this.#input.confirmation(`Hand over to ${table.names[to]}, who then presses Enter.`);
  }

  async #place(table: BattleshipTable, seat: Seat, aim: Aim): Promise<BattleshipAction | null> {
    this.#display.placement(table, seat, aim);
    const answer = await this.#input.placement(table, seat, aim);
    if (answer === "undo") table.undo();
    else if (answer === "resign") table.resign(seat);
    else return answer;
    return null;
  }

  async #fire(table: BattleshipTable, seat: Seat, aim: Aim): Promise<BattleshipAction | null> {
    let hint: PendingHint | undefined;
    try {
      for (;;) {
        this.#display.battle(table, seat, aim);
        const answer = await this.#input.shot(table, seat, aim);
        if (answer === "resign") table.resign(seat);
        if (answer !== "hint") return answer === "resign" ? null : answer;
        hint ??= startHint(table.session, seat);
        const drawn = this.#display.hint(hint.result, aim);
        // At a screen, the person may fire without waiting for it.
        if (!table.ui.isLive) await drawn;
      }
    } finally {
      hint?.cancel();
      aim.odds = undefined;
    }
  }
}
