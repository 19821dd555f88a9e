import type { GameDefinition } from "@games/core";
import { commentate } from "./commentary";
import { quidditchRules } from "./rules";
import type { QuidditchTypes, QuidditchView } from "./types";

/**
 * Quidditch whole: its rules, its pace, a plain-text scoreboard and its commentary.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { quidditchGame } from "@games/quidditch";
 *
 * const session = new Session(quidditchGame.rules, { seed: 7 });
 * const events = session.step();
 * const audience = { seat: null, names: ["Owls", "Bats"], step: 1 };
 * console.log(quidditchGame.describeStep(events, audience).join("\n"));
 * console.log(quidditchGame.render(session.view(null))); // => Round 1 of 100  Goals  Snitch  Score
 * ```
 */
export const quidditchGame: GameDefinition<QuidditchTypes> &
  Required<
    Pick<
      GameDefinition<QuidditchTypes>,
      "title" | "summary" | "bots" | "render" | "seatNames" | "describeStep" | "roundInterval"
    >
  > = {
  rules: quidditchRules,
  title: "Quidditch",
  summary: "A match of pure chance, with commentary",
  instructions: `Chance decides everything, so there are no moves. In each round, a team scores a goal, worth one point, if its keeper, at least one beater and at least two chasers all succeed.
A team whose seeker finds the snitch gains 150 points and wins, even if it is behind. If both find it in one round, or neither by the last, more goals win, and equal goals draw.`,
  bots: {},
  botSummaries: {},
  roundInterval: 1600,
  render,
  seatNames: ({ home, away }) => teamNames(home.name, away.name),
  describeStep: (events, audience) => commentate(events, audience).map(({ text }) => text),
  describeReason({ reason }): string | null {
    if (reason === "snitch") return "the snitch is caught";
    return reason === "rounds" ? "the last round is played" : null;
  },
  hasSecrets: () => false,
};

/** The scoreboard, as a table with a row for each team. */
function render({ round, rounds, teams }: QuidditchView): string {
  const names = teamNames(teams[0].name, teams[1].name);
  const rows = [
    [`Round ${round} of ${rounds}`, "Goals", "Snitch", "Score"],
    ...teams.map((team, seat) => [
      names[seat] ?? "",
      `${team.goals}`,
      team.snitch ? "caught" : "-",
      `${team.score}`,
    ]),
  ];
  const align = (text: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return column === 0 ? text.padEnd(width) : text.padStart(width);
  };
  return rows.map((row) => row.map(align).join("  ")).join("\n");
}

/** Names that tell the teams apart in a sentence, even if the rosters' are blank or alike. */
function teamNames(homeName: string, awayName: string): [string, string] {
  const home = homeName.trim() || "Home";
  const away = awayName.trim() || "Away";
  return home === away ? [`${home} (home)`, `${away} (away)`] : [home, away];
}
