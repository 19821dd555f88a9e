import {
  type CatchAction,
  type CatchTypes,
  type Controls,
  catchKeys,
  catchRules,
} from "@games/catch";
import { NEVER_OUTDATED, type Stage } from "@games/cli/internal/play";
import { actionIn, Refusal } from "@games/cli/internal/ui";
import type { Seat } from "@games/core";

interface Press {
  readonly seat: Seat;
  readonly action: CatchAction;
}

/**
 * Plays without a clock. A line is a tick, and holds a word for each person ("down left") or their
 * keys ("sh"). A person's next key on the same line starts another tick.
 */
export async function playByLines(stage: Stage<CatchTypes>, controls: Controls): Promise<void> {
  const { people } = stage;
  const keys = people.map((seat) => Object.values(catchKeys[seat as 0 | 1]).join(" "));
  const each = people.length === 2 ? " for each worm" : "";
  const help = `Type left, down, up, right or none${each}, or the keys ${keys.join(" and ")}, or quit.`;
  const read = (text: string): Press[] => {
    const presses = readWords(text, people) ?? readKeys(text, people, controls);
    if (!presses) throw new Refusal(help);
    return presses;
  };
  while (!stage.isOver) {
    stage.show(stage.page());
    const prompt = `Tick ${stage.observation.step + 1}:`;
    const presses = await stage.ask(people[0] ?? 0, { prompt, read }, NEVER_OUTDATED);
    const pressed = new Set<Seat>();
    for (const { seat, action } of presses ?? []) {
      if (pressed.has(seat) && !stage.isOver) {
        await stage.wait();
        pressed.clear();
      }
      pressed.add(seat);
      if (!stage.isOver) await stage.act(seat, action);
    }
    // A server keeps its own time.
    if (presses && !stage.isOver && !stage.isOnline) await stage.wait();
  }
}

function readWords(text: string, people: readonly Seat[]): Press[] | undefined {
  const words = text.split(/[\s,]+/);
  if (words.length !== people.length) return undefined;
  const presses = people.map((seat, index) => {
    const action = actionIn(words[index] ?? "", catchRules);
    return action && { seat, action };
  });
  return presses.every((press) => press !== null) ? presses : undefined;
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
