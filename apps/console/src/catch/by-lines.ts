import { type CatchAction, type Controls, catchKeys, catchRules } from "@games/catch";
import { isGameError, type Seat } from "@games/core";
import { readCommand } from "../ui/commands";
import { Refusal } from "../ui/ui";
import { beat } from "./real-time";
import type { CatchTable } from "./scene";

interface Press {
  readonly seat: Seat;
  readonly action: CatchAction;
}

/**
 * Plays without a clock. A line is a tick, and holds a word for each person ("down left") or their
 * keys ("sh"). A person's next key on the same line starts another tick.
 */
export async function playByLines(table: CatchTable, controls: Controls): Promise<void> {
  const { session, ui, people } = table;
  const keys = people.map((seat) => Object.values(catchKeys[seat as 0 | 1]).join(" "));
  const each = people.length === 2 ? " for each worm" : "";
  const help = `Type left, down, up, right or none${each}, or the keys ${keys.join(" and ")}, or quit.`;
  while (!session.outcome) {
    ui.show(table.page());
    const presses = await ui.ask({
      prompt: `Tick ${table.stepsPlayed + 1}:`,
      read(text) {
        readCommand(text, [], help);
        const read = readWords(text, people) ?? readKeys(text, people, controls);
        if (!read) throw new Refusal(help);
        return read;
      },
    });
    const pressed = new Set<Seat>();
    for (const { seat, action } of presses) {
      if (pressed.has(seat) && !session.outcome) {
        beat(table, controls);
        pressed.clear();
      }
      pressed.add(seat);
      const tick = action === "none" ? null : controls.steer(seat, action);
      if (tick && !session.outcome) table.step(tick);
    }
    if (!session.outcome) beat(table, controls);
  }
}

function readWords(text: string, people: readonly Seat[]): Press[] | undefined {
  const words = text.split(/[\s,]+/);
  if (words.length !== people.length) return undefined;
  try {
    return people.map((seat, index) => ({
      seat,
      action: catchRules.parseAction(words[index] ?? ""),
    }));
  } catch (error) {
    if (isGameError(error)) return undefined;
    throw error;
  }
}

/** A full stop lets a tick pass. */
function readKeys(text: string, people: readonly Seat[], controls: Controls): Press[] | undefined {
  const presses = [...text.replace(/\s/g, "")].map((key): Press | null => {
    if (key === ".") return { seat: people[0] ?? 0, action: "none" };
    const meaning = controls.lookUp(key);
    return meaning && { seat: meaning.seat, action: meaning.direction };
  });
  return presses.every((press) => press !== null) ? presses : undefined;
}
