import { count } from "@games/common/wording";
import { matchOdds, type QuidditchOptions, quidditchRules } from "@games/quidditch";
import { asWrongCall, WrongCall } from "../errors";
import { MyApp } from "../quidditch/my-app";
import { readTeams } from "../quidditch/teams";
import { type GameFlags, Stage } from "../table/stage";
import { print, printJson } from "../terminal/output";
import { glyph, ink } from "../terminal/style";
import { safe, table } from "../terminal/text";

const FULL_BAR = 30;

interface QuidditchFlags extends GameFlags {
  readonly teams?: string;
  readonly rounds?: number;
  readonly odds?: boolean;
}

/** `games quidditch`: a match, or with `--odds` its exact odds. */
export async function quidditch(flags: QuidditchFlags): Promise<void> {
  const teams = flags.teams === undefined ? {} : readTeams(flags.teams);
  const options = asWrongCall(() =>
    quidditchRules.parseOptions({ ...teams, rounds: flags.rounds }),
  );
  if (!flags.odds) {
    const stage = new Stage(flags);
    return stage.run(() => new MyApp().start(stage, options));
  }
  if (flags.save) throw new WrongCall("--odds plays no match, so --save has nothing to keep.");
  if (flags.json) printJson(matchOdds(options));
  else print(drawOdds(options));
}

function drawOdds(options: QuidditchOptions): string[] {
  const { home, away, draw, meanRounds } = matchOdds(options);
  const row = (result: string, chance: number): string[] => [
    result,
    `${(chance * 100).toFixed(2)}%`,
    ink.accent(glyph("█", "#").repeat(Math.round(chance * FULL_BAR))),
  ];
  const rows = [
    ["Result", "Chance"],
    row(`${safe(options.home.name)} wins`, home),
    row(`${safe(options.away.name)} wins`, away),
    row("A draw", draw),
  ];
  const length = `A match of up to ${count(options.rounds, "round")} lasts ${meanRounds.toFixed(2)} on average.`;
  return [...table(rows, "lrl"), "", length];
}
