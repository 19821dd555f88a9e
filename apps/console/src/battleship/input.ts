import {
  type BattleshipAction,
  type BattleshipTypes,
  battleshipRules,
  type ShipType,
} from "@games/battleship";
import { Quit } from "@games/cli/internal/commands";
import { NEVER_OUTDATED, type Stage } from "@games/cli/internal/play";
import { safe } from "@games/cli/internal/text";
import type { Menu } from "@games/cli/internal/ui";
import {
  isQuit,
  type Question,
  Refusal,
  readCommand,
  tryParseAction,
  type Ui,
} from "@games/cli/internal/ui";
import { count } from "@games/common/wording";
import { isGameError, type Seat } from "@games/core";
import type { Aim } from "./aim";
import type { Fleet } from "./fleet";

const LONGEST_NAME = 40;
const PLACING_WORDS = 'Type "B7 across" or "B7 down", or auto, undo, resign or quit.';
const FIRING_WORDS = 'Type a square such as "B7", or hint, resign or quit.';

/** Asks Battleship's questions, one method for each kind, until the answer is a valid one. */
export class Input {
  readonly #ui: Ui;

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  /** `null` means back. */
  choice<Value>(menu: Menu<Value>): Promise<Value | null> {
    return this.#ui.ask(menu);
  }

  /** Asks where the next ship goes, and puts it there. */
  async placement(fleet: Fleet, aim: Aim): Promise<void> {
    const { stage, seat } = fleet;
    const { name, length } = fleet.next as ShipType;
    const isSecret = stage.people.length === 2 && !this.#ui.isLive;
    const question: Question<void> = {
      prompt: `${stage.names[seat]}, place your ${safe(name)} (${count(length, "square")}) or type auto:`,
      isSecret,
      read(text): Promise<void> {
        const command = readCommand(text, ["undo", "random", "hint"], PLACING_WORDS);
        if (command === "hint") throw new Refusal("A hint comes once the fleets are placed.");
        if (command === "undo" && fleet.ships.length === 0) {
          throw new Refusal("No ship is placed yet.");
        }
        if (command === "undo") return fleet.undo();
        const action = command ? "auto" : withDirection(battleshipRules.parseAction(text), length);
        return fleet.place(action).catch((error: unknown) => {
          if (!isSecret || !isGameError(error)) throw error;
          // Both players read a transcript, so the refusal must not repeat the place.
          throw new Refusal(error.message.replace(`"${action}"`, "That"));
        });
      },
      ...steering(aim, true),
    };
    await stage.ask(seat, question, NEVER_OUTDATED);
  }

  /** Asks where the seat fires, and fires there, unless it wants a hint. */
  shot(stage: Stage<BattleshipTypes>, seat: Seat, aim: Aim): Promise<"hint" | undefined> {
    const { options, shotsLeft } = stage.view;
    const left = options.mode === "salvo" ? ` (${count(shotsLeft, "shot")} left)` : "";
    return stage.ask<"hint" | undefined>(seat, {
      prompt: `${stage.names[seat]}, fire at${left}:`,
      async read(text) {
        const command = readCommand(text, ["hint", "undo"], FIRING_WORDS);
        if (command === "undo") throw new Refusal("A shot cannot be taken back.");
        if (!command) await stage.act(seat, text);
        return command;
      },
      ...steering(aim, false),
    });
  }

  /** A name for the high scores. */
  name(fallback: string): Promise<string> {
    return this.#ui.ask({
      prompt: `Your name for the high scores (Enter for ${fallback}):`,
      isOptional: true,
      read(text) {
        if (isQuit(text)) throw new Quit();
        // A shot that was typed ahead of the end is no name.
        if (text === "" || actionIn(text)) return fallback;
        if (text.length <= LONGEST_NAME) return text;
        throw new Refusal(`A name has at most ${LONGEST_NAME} characters.`);
      },
    });
  }

  /** Waits until the person has seen the screen. */
  confirmation(prompt: string): Promise<void> {
    return this.#ui.waitForEnter(prompt);
  }
}

/** Lets keys, clicks and typing point at a square, for a shot or for a ship. */
function steering(aim: Aim, isShip: boolean): Omit<Question<unknown>, "prompt" | "read"> {
  const at = (cell?: string): string | undefined =>
    cell && (isShip ? `${cell} ${aim.direction}` : cell);
  return {
    onKey(key): string | undefined {
      if (key === "tab" && isShip) aim.turn();
      aim.cursor.onKey(key);
      return key === "enter" ? at(aim.cell) : undefined;
    },
    onClick: at,
    onTyping: (text) => aim.preview(actionIn(text)),
  };
}

/** A square alone will do only for a ship of one square. */
function withDirection(action: BattleshipAction, length: number): BattleshipAction {
  if (action === "auto" || action.includes(" ")) return action;
  if (length === 1) return `${action} across` as BattleshipAction;
  throw new Refusal('Add a direction after the square: "across" or "down".');
}

function actionIn(text: string): BattleshipAction | undefined {
  return tryParseAction(battleshipRules, text);
}
