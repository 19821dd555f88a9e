import { type BattleshipEvent, type BattleshipTypes, battleshipGame } from "@games/battleship";
import { ink, paint } from "@games/cli/internal/terminal";
import { safe } from "@games/cli/internal/text";
import { describeLogEntry, type LogEntry } from "@games/table";

/** A step in the game's own words, with a sinking in colour. */
export function narrate(entry: LogEntry<BattleshipTypes>, names: readonly string[]): string[] {
  const answers = entry.events.filter(isAnswer);
  const [first, second] = answers;
  // One line for a whole salvo, so that the reply does not push it off the screen.
  if (first && second) {
    return [`${names[first.seat]} fires: ${answers.map(tellShot).join(", ")}.`];
  }
  const lines = describeLogEntry(battleshipGame, entry, { seat: null, names }).map(safe);
  return first?.type === "sunk" ? lines.map((line) => ink.bad(line)) : lines;
}

type Answer = Extract<BattleshipEvent, { cell: string }>;

function isAnswer(event: BattleshipEvent): event is Answer {
  return "cell" in event && event.type !== "called";
}

function tellShot(event: Answer): string {
  if (event.type === "sunk") return ink.bad(`${event.cell} ${safe(event.name)} sunk`);
  return event.type === "hit" ? paint.bold(`${event.cell} hit`) : `${event.cell} miss`;
}
