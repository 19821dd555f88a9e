import { battleshipBots } from "@games/battleship";
import { botJobs, serve } from "../../worker/serve";

const jobs = {
  ...botJobs(battleshipBots),
  odds: (_: {
    options: object;
    shots: readonly object[];
  }): { exact: boolean; odds: number[][] } => ({ exact: false, odds: [] }),
};

export type BattleshipJobs = typeof jobs;

serve(jobs);
