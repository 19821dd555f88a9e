import { describeOutcome } from "@games/common/wording";
import { isGameError, replay } from "@games/core";
import { Failure } from "../errors";
import { readJsonFile } from "../files/json-files";
import { print, printJson } from "../terminal/output";
import { safe } from "../terminal/text";
import { toSource } from "./job";
import { loadGame } from "./modules";

/** Replays a user's own game. The console cannot draw it, so it lists each step's actions and events. */
export async function replayWithModule(path: string, game: string, json = false): Promise<void> {
  const { rules } = await loadGame(toSource(game));
  const whole = readJsonFile(path, (value) => {
    try {
      return replay(rules, value);
    } catch (error) {
      throw isGameError(error) ? error : new Failure(`${game} failed on ${path}: ${String(error)}`);
    }
  });
  const { outcome } = whole;
  const record = whole.record();
  if (json) return printJson({ outcome, record });

  const names = Array.from({ length: rules.seats(record.options) }, (_, at) => `Player ${at + 1}`);
  const session = replay(rules, record, 0);
  for (const [index, actions] of record.steps.entries()) {
    const moves = session.active.map((seat, at) => `${names[seat]}: ${actions[at]}`);
    const news = session
      .step(...actions)
      .map(({ type, ...details }) => `   ${type} ${JSON.stringify(details)}`);
    print([`${index + 1}. ${moves.join(", ") || "Chance"}`, ...news].map(safe));
  }
  print([safe(outcome ? describeOutcome(outcome, names) : "The game is not over.")]);
}
