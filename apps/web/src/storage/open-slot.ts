import { download } from "../records/download";
import { dismiss, notify } from "../ui/notices";
import { Slot, type SlotProblem } from "./slot";

/**
 * A slot that tells the player about its problems.
 *
 * @param what - What it holds, to follow "your": "Moonchess game".
 * @param format - The newest format that `parse` reads.
 */
export function openSlot<Value>(
  name: string,
  what: string,
  parse: (data: unknown) => Value,
  format?: number,
): Slot<Value> {
  const slot: Slot<Value> = new Slot({ key: `games:${name}`, format, parse, onProblem });

  function onProblem(problem: SlotProblem | null): void {
    // A browser blocks all keys or none, so that is said once.
    const topic = problem?.kind === "blocked" ? "storage" : slot.key;
    if (!problem) {
      dismiss(topic);
      return;
    }
    const { text } = problem;
    const rescue = (stored: string): void => download(`${name}-stored.json`, stored);
    const actions =
      text === undefined
        ? []
        : [
            { label: "Download it", run: () => rescue(text) },
            { label: "Discard it", run: () => slot.discard() },
          ];
    notify({ topic, text: explain(problem, what), actions });
  }

  return slot;
}

function explain({ kind, detail }: SlotProblem, what: string): string {
  const kept = "It is kept as it is, and nothing is saved in its place until you discard it.";
  switch (kind) {
    case "blocked":
      return "This browser blocks storage, so nothing is kept when you leave. You can still play, and download a game to keep it.";
    case "full":
      return `This browser's storage is full, so your ${what} could not be saved. What was saved before is kept.`;
    case "newer":
      return `Your saved ${what} comes from a newer version of this site. ${kept}`;
    case "damaged":
      return `Your saved ${what} cannot be read. ${detail} ${kept}`;
  }
}
