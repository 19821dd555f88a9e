import { commentate } from "@games/common/quidditch";
import {
  type QuidditchEvent,
  type QuidditchSetup,
  type QuidditchTypes,
  quidditchRules,
} from "@games/quidditch";
import type { GameApp } from "../table/game-app";
import { NOBODY } from "../table/seating";
import type { Stage } from "../table/stage";
import type { Table } from "../table/table";
import { ink, paint } from "../terminal/style";
import { table as align, lastRows, safe, widest, wrap } from "../terminal/text";
import { type Layout, plainLayouts } from "../ui/ui";

type QuidditchTable = Table<QuidditchTypes>;

/** Columns, then rows of commentary. */
const SIZES = [
  [76, 13],
  [76, 6],
  [46, 8],
  [28, 3],
] as const;

/** Quidditch: creates and starts a match, then shows both scores and the winner or the draw. */
export class MyApp implements GameApp<QuidditchTypes> {
  readonly id = "quidditch";
  readonly rules = quidditchRules;
  readonly bots = {};
  readonly stepMs = 1100;
  readonly saveWithinMs = 500;

  start(stage: Stage, setup: QuidditchSetup): Promise<void> {
    return stage.play(stage.newTable(this, NOBODY, setup));
  }

  /** There is nothing to choose. */
  menu(stage: Stage, setup: QuidditchSetup): Promise<void> {
    return stage.playAndWait(stage.newTable(this, NOBODY, setup));
  }

  seatNames({ session }: QuidditchTable): string[] {
    return session.view(null).teams.map(({ name }) => name);
  }

  narrate({ session }: QuidditchTable, events: readonly QuidditchEvent[]): string[] {
    const view = session.view(null);
    const remarks = commentate(events, view).map(({ kind, text }) => {
      const style = { play: String, goal: ink.good.bold, snitch: ink.warning.bold }[kind];
      return `  ${style(safe(text))}`;
    });
    return [paint.dim(`Round ${view.round}`), ...remarks];
  }

  layouts(table: QuidditchTable): Layout[] {
    const drawings = SIZES.map(([columns, rows]) => {
      const remarks = table.news.slice(-rows).flatMap((line) => wrap(line, columns));
      const result = wrap(table.result, columns);
      return [...scoreboard(table, columns), "", ...lastRows(remarks, rows), "", ...result];
    });
    return plainLayouts(...drawings);
  }

  /** A screen's commentary goes when the screen does, so it is printed again. */
  summary(table: QuidditchTable): string[] {
    const commentary = table.ui.isLive ? [...table.news, ""] : [];
    return [...commentary, ...scoreboard(table, Infinity), "", table.result];
  }
}

/** Both scores: as a table if it fits, and otherwise as a line for each team. */
function scoreboard({ session, names }: QuidditchTable, columns: number): string[] {
  const { round, rounds, teams } = session.view(null);
  const heading = `Round ${round} of ${rounds}`;
  const rows = teams.map(({ goals, snitch, score }, seat) => [
    paint.bold(names[seat]),
    String(goals),
    snitch ? "caught" : "-",
    paint.bold(String(score)),
  ]);
  const lines = align([[heading, "Goals", "Snitch", "Score"], ...rows], "lrrr");
  if (widest(lines) <= columns) return lines;
  return [heading, ...rows.flatMap((row) => wrap(`${row[0]}: ${row[3]}`, columns))];
}
