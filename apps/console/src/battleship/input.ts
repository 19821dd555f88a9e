import {
  type BattleshipAction,
  type BattleshipTypes,
  battleshipRules,
  type ShipType,
} from "@games/battleship";
import { NEVER_OUTDATED, type Stage } from "@games/cli/internal/play";
import { safe } from "@games/cli/internal/text";
import { actionIn, type Question, Refusal, refuse, type Ui } from "@games/cli/internal/ui";
import { count } from "@games/common/wording";
import { isGameError, type Seat } from "@games/core";
import type { Aim } from "./aim";
import type { Fleet } from "./fleet";

const LONGEST_NAME = 40;
const PLACING_WORDS = 'Type "B7 across" or "B7 down", or auto, undo, resign or quit.';
const NO_UNDO = "A shot cannot be taken back.";
const FIRING_WORDS = 'Type a square such as "B7", or hint, resign or quit.';

/** Asks Battleship's questions, one method for each kind, until the answer is a valid one. */
export class Input {
  readonly #ui: Ui;

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  /** `null` means back. */
  choice<Value>(menu: Question<Value | null>): Promise<Value | null> {
    return this.#ui.ask(menu);
  }

  /** Asks where the next ship goes, and puts it there. */
  async placement(fleet: Fleet, aim: Aim): Promise<void> {
    const { stage, seat } = fleet;
    const { name, length } = fleet.next as ShipType;
    const isSecret = stage.people.length === 2 && !this.#ui.isLive;
    const place = (action: BattleshipAction): Promise<void> =>
      fleet.place(action).catch((error: unknown) => {
        if (!isSecret || !isGameError(error)) throw error;
        // Both players read a transcript, so the refusal must not repeat the place.
        throw new Refusal(error.message.replace(`"${action}"`, "That"));
      });
    const question: Question<void> = {
      prompt: `${stage.names[seat]}, place your ${safe(name)} (${count(length, "square")}) or type auto:`,
      isSecret,
      commands: {
        help: refuse(PLACING_WORDS),
        hint: refuse("A hint comes once the fleets are placed."),
        undo: fleet.ships.length > 0 ? () => fleet.undo() : refuse("No ship is placed yet."),
        random: () => place("auto"),
      },
      read: (text) => place(withDirection(battleshipRules.parseAction(text), length)),
      ...steering(aim, true),
    };
    await stage.ask(seat, question, NEVER_OUTDATED);
  }

  /** Asks where the seat fires, and fires there, or else gives `"hint"`. */
  shot(stage: Stage<BattleshipTypes>, seat: Seat, aim: Aim): Promise<unknown> {
    const { options, shotsLeft } = stage.view;
    const left = options.mode === "salvo" ? ` (${count(shotsLeft, "shot")} left)` : "";
    return stage.ask<unknown>(seat, {
      prompt: `${stage.names[seat]}, fire at${left}:`,
      commands: { help: refuse(FIRING_WORDS), hint: () => "hint", undo: refuse(NO_UNDO) },
      read: (text) => stage.act(seat, text),
      ...steering(aim, false),
    });
  }

  /** A name for the high scores. */
  name(fallback: string): Promise<string> {
    return this.#ui.ask({
      prompt: `Your name for the high scores (Enter for ${fallback}):`,
      isOptional: true,
      commands: {},
      read(text) {
        // A shot that was typed ahead of the end is no name.
        if (text === "" || actionIn(text, battleshipRules)) return fallback;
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
function steering(aim: Aim, isShip: boolean): Omit<Question<never>, "prompt" | "read"> {
  const at = (cell?: string): string | undefined =>
    cell && (isShip ? `${cell} ${aim.direction}` : cell);
  return {
    onKey(key): string | undefined {
      if (key === "tab" && isShip) aim.turn();
      aim.onKey(key);
      return key === "enter" ? at(aim.cell) : undefined;
    },
    onClick: at,
    onTyping: (text) => aim.preview(text),
  };
}

/** A square alone will do only for a ship of one square. */
function withDirection(action: BattleshipAction, length: number): BattleshipAction {
  if (action === "auto" || action.includes(" ")) return action;
  if (length === 1) return `${action} across` as BattleshipAction;
  throw new Refusal('Add a direction after the square: "across" or "down".');
}
