/** Names that tell the teams apart in a sentence, even if the rosters' are blank or alike. */
export function teamNames(homeName: string, awayName: string): [string, string] {
  const home = homeName.trim() || "Home";
  const away = awayName.trim() || "Away";
  return home === away ? [`${home} (home)`, `${away} (away)`] : [home, away];
}
