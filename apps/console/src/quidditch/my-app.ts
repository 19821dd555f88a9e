import { randomUUID } from "node:crypto";
import { UsageError } from "@games/cli/internal/commands";
import { type GameScreens, type Launcher, type Story, seedLine } from "@games/cli/internal/play";
import { glyph, ink, isTerminal, paint, print, printJson } from "@games/cli/internal/terminal";
import { lastRows, safe, table, widest, wrap } from "@games/cli/internal/text";
import { type Layout, plainLayouts, type Ui } from "@games/cli/internal/ui";
import { count } from "@games/common/wording";
import { createRng } from "@games/core";
import {
  commentate,
  Match,
  matchOdds,
  type QuidditchEvent,
  type QuidditchOptions,
  type QuidditchSetup,
  type QuidditchTypes,
  type QuidditchView,
  quidditchGame,
} from "@games/quidditch";
import { describeOutcome, type LogEntry } from "@games/table";

const FULL_BAR = 30;

/** The room for commentary, from the roomiest layout to the most compact. */
const SIZES = [
  { columns: 76, rows: 13 },
  { columns: 76, rows: 6 },
  { columns: 46, rows: 8 },
  { columns: 28, rows: 3 },
];

/** Quidditch: a match with its commentary, or its odds. The game's requirements name this class. */
export class MyApp implements GameScreens<QuidditchTypes> {
  readonly game = quidditchGame;
  readonly stepMs = 1100;

  /** Creates a match and starts it, then shows both scores and the winner or the draw. */
  async main(launcher: Launcher<QuidditchTypes>, setup: QuidditchSetup): Promise<void> {
    const { save, json, seed = randomUUID() } = launcher.flags;
    const options = this.game.rules.parseOptions(setup);
    if ("odds" in launcher.flags) {
      if (save) throw new UsageError("--odds plays no match, so --save has nothing to keep.");
      return json ? printJson(matchOdds(options)) : print(drawOdds(options));
    }
    // To be watched round by round, or recorded, the same match needs a table.
    if (isTerminal || save || json) {
      await launcher.play([], options);
      return;
    }

    const match = new Match(options);
    const rounds: QuidditchEvent[][] = [];
    const { winner, reason } = match.start(createRng(seed), (event) => {
      rounds[event.round] = [...(rounds[event.round] ?? []), event];
    });
    const names = this.game.seatNames(options).map(safe);
    print(rounds.flatMap((events, step) => this.narrate({ step, events }, names)));
    const result = describeOutcome(this.game, { winner, reason }, names);
    launcher.ui.keep([...scoreboard(match.view(), names), "", result, seedLine(seed)]);
  }

  narrate({ step, events }: LogEntry<QuidditchTypes>, names: readonly string[]): string[] {
    const remarks = commentate(events, { names, step }).map(({ kind, text }) => {
      const style = { play: String, goal: ink.good.bold, snitch: ink.warning.bold }[kind];
      return `  ${style(safe(text))}`;
    });
    return [paint.dim(`Round ${step}`), ...remarks];
  }

  layouts(story: Story<QuidditchTypes>): Layout[] {
    const { view, names, result } = story;
    const drawings = SIZES.map(({ columns, rows }) => {
      const remarks = story.news(rows).flatMap((line) => wrap(line, columns));
      const scores = scoreboard(view, names, columns);
      return [...scores, "", ...lastRows(remarks, rows), "", ...wrap(result, columns)];
    });
    return plainLayouts(...drawings);
  }

  /** A screen's commentary goes when the screen does, so it is printed again. */
  summary(story: Story<QuidditchTypes>, ui: Ui): string[] {
    const commentary = ui.isLive ? [...story.newsSince(0), ""] : [];
    return [...commentary, ...scoreboard(story.view, story.names), "", story.result];
  }
}

/** Both scores: as a table if it fits, and otherwise as a line for each team. */
function scoreboard(view: QuidditchView, names: readonly string[], columns = Infinity): string[] {
  const heading = `Round ${view.round} of ${view.rounds}`;
  const rows = view.teams.map(({ goals, snitch, score }, seat) => [
    paint.bold(names[seat]),
    String(goals),
    snitch ? "caught" : "-",
    paint.bold(String(score)),
  ]);
  const lines = table([[heading, "Goals", "Snitch", "Score"], ...rows], "lrrr");
  if (widest(lines) <= columns) return lines;
  return [heading, ...rows.flatMap((row) => wrap(`${row[0]}: ${row[3]}`, columns))];
}

/** The exact odds of a match, as a table with bars. */
function drawOdds(options: QuidditchOptions): string[] {
  const { home, away, draw, meanRounds } = matchOdds(options);
  const [homeName, awayName] = quidditchGame.seatNames(options).map(safe);
  const row = (result: string, chance: number): string[] => [
    result,
    `${(chance * 100).toFixed(2)}%`,
    ink.accent(glyph("█", "#").repeat(Math.round(chance * FULL_BAR))),
  ];
  const rows = [
    ["Result", "Chance"],
    row(`${homeName} wins`, home),
    row(`${awayName} wins`, away),
    row("A draw", draw),
  ];
  const length = `A match of up to ${count(options.rounds, "round")} lasts ${meanRounds.toFixed(2)} on average.`;
  return [...table(rows, "lrl"), "", length];
}
