import { type BattleshipAction, battleshipRules, type ShipType } from "@games/battleship";
import { count } from "@games/common/wording";
import { isGameError, type Seat } from "@games/core";
import { Quit } from "../errors";
import { safe } from "../terminal/text";
import { isQuit, readCommand } from "../ui/commands";
import type { Menu } from "../ui/menu";
import { Refusal, type Ui } from "../ui/ui";
import type { Aim } from "./aim";
import type { BattleshipTable } from "./display";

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

  /** Where the seat's next ship goes. */
  placement(
    table: BattleshipTable,
    seat: Seat,
    aim: Aim,
  ): Promise<BattleshipAction | "undo" | "resign"> {
    const { options, nextShip } = table.session.view(seat);
    const { name, length } = options.fleet[nextShip ?? 0] as ShipType;
    const at = (cell: string | undefined): string | undefined => cell && `${cell} ${aim.direction}`;
    const isSecret = table.people.length === 2 && !this.#ui.isLive;
    return this.#ui.ask({
      prompt: `${table.names[seat]}, place your ${safe(name)} (${count(length, "square")}) or type auto:`,
      isSecret,
      read(text) {
        const command = readCommand(text, ["undo", "resign", "random", "hint"], PLACING_WORDS);
        if (command === "hint") throw new Refusal("A hint comes once the fleets are placed.");
        if (command === "undo" && nextShip === 0) throw new Refusal("No ship is placed yet.");
        if (command) return command === "random" ? "auto" : command;
        const action = battleshipRules.parseAction(text);
        if (table.session.check(seat, action) !== "fleet-not-placed") {
          return table.readAction(seat, action, isSecret);
        }
        if (length === 1) return table.readAction(seat, `${action} across`, isSecret);
        throw new Refusal('Add a direction after the square: "across" or "down".');
      },
      onKey(key) {
        if (key === "tab") aim.turn();
        aim.cursor.onKey(key);
        return key === "enter" ? at(aim.cell) : undefined;
      },
      onClick: at,
      onTyping: (text) => aim.preview(actionIn(text)),
    });
  }

  /** Where the seat fires. */
  shot(
    table: BattleshipTable,
    seat: Seat,
    aim: Aim,
  ): Promise<BattleshipAction | "hint" | "resign"> {
    const { options, shotsLeft } = table.session.view(seat);
    const left = options.mode === "salvo" ? ` (${count(shotsLeft, "shot")} left)` : "";
    return this.#ui.ask({
      prompt: `${table.names[seat]}, fire at${left}:`,
      read(text) {
        const command = readCommand(text, ["hint", "resign", "undo"], FIRING_WORDS);
        if (command === "undo") throw new Refusal("A shot cannot be taken back.");
        return command ?? table.readAction(seat, text);
      },
      onKey(key) {
        aim.cursor.onKey(key);
        return key === "enter" ? aim.cell : undefined;
      },
      onClick: (cell) => cell,
      onTyping: (text) => aim.preview(actionIn(text)),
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

function actionIn(text: string): BattleshipAction | undefined {
  try {
    return battleshipRules.parseAction(text);
  } catch (error) {
    if (isGameError(error)) return undefined;
    throw error;
  }
}
