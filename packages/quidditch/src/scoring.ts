// The rules that both a match and its exact odds rest on.

export const SNITCH_POINTS = 150;

/** Whether a team scores, given how many of its players succeeded in each role. */
export function isGoal(keepers: number, beaters: number, chasers: number): boolean {
  return keepers >= 1 && beaters >= 1 && chasers >= 2;
}

/** Who wins a finished match, given who found the snitch and home's lead in goals. */
export function winnerOf(homeSnitch: boolean, awaySnitch: boolean, lead: number): 0 | 1 | null {
  if (homeSnitch !== awaySnitch) return homeSnitch ? 0 : 1;
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}
