import type { Entries } from "../setup/entries";
import type { Trial } from "./bench";

// The tab's own storage keeps the trial through a reload, and forgets it with the tab.
const KEY = "games:workbench:1";

/** A trial, and how it is being looked at. */
export interface Kept {
  readonly id: string;
  readonly trial: Trial;
  /** The options as typed, so that the others follow the rules' defaults as those are edited. */
  entries: Entries;
  isInTurn: boolean;
  tab: string;
  /** Whose view, prompts and log show. Past the last seat, a spectator's. */
  inspected: number;
}

export function newTrial(seed?: string): Trial {
  seed ||= `${Math.floor(Math.random() * 1e6)}`;
  return { seed, bots: [], steps: [], at: 0, chosen: [], isPaused: false };
}

export function keptFor(id: string): Kept {
  const kept: Kept | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  if (kept?.id === id) return kept;
  return { id, trial: newTrial(), entries: {}, isInTurn: false, tab: "State", inspected: 0 };
}

export function keep(kept: Kept): void {
  sessionStorage.setItem(KEY, JSON.stringify(kept));
}
