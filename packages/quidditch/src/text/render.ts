import type { QuidditchView } from "../types";
import { teamNames } from "./team-names";

/** The scoreboard, as a table with a row for each team. */
export function render({ round, rounds, teams }: QuidditchView): string {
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
