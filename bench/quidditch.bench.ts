// How exact and how quick `matchOdds` is, and how fast matches are played.
import { readFileSync } from "node:fs";
import { createRng } from "@games/core";
import {
  Match,
  type MatchOdds,
  matchOdds,
  type QuidditchSetup,
  type Roster,
} from "@games/quidditch";
import { rates } from "./lib/measure";
import { figure, report } from "./lib/report";

const MOST_ROUNDS = 10_000;
const REFERENCE = new URL("../packages/quidditch/src/fixtures/odds.json", import.meta.url);

function reportError(): void {
  const { cases }: { cases: { options: QuidditchSetup; odds: MatchOdds }[] } = JSON.parse(
    readFileSync(REFERENCE, "utf8"),
  );
  const errors = cases.flatMap(({ options, odds }) => {
    const ours = matchOdds(options);
    return (["home", "away", "draw", "meanRounds"] as const).map((key) =>
      Math.abs(ours[key] - odds[key]),
    );
  });
  const largest = Math.max(...errors);
  report(`largest error in ${cases.length} reference cases`, largest.toExponential(1), {
    text: "at most 1e-9",
    met: largest <= 1e-9,
  });
}

async function reportOddsTime(name: string, team: Roster): Promise<void> {
  const work = (): number => {
    matchOdds({ rounds: MOST_ROUNDS, home: team, away: team });
    return 1;
  };
  const milliseconds = 1000 / (await rates({ work }, { rounds: 5, milliseconds: 100 })).work;
  report(`odds of ${figure(MOST_ROUNDS)} rounds, ${name}`, `${figure(milliseconds)} ms`, {
    text: "within a second",
    met: milliseconds <= 1000,
  });
}

async function reportPlay(): Promise<void> {
  const rng = createRng("quidditch");
  const blind = { seeker: { chance: 0 } };
  const speed = await rates({
    matches: (): number => {
      new Match().start(rng);
      return 1;
    },
    rounds: (): number =>
      new Match({ rounds: MOST_ROUNDS, home: blind, away: blind }).start(rng).round,
  });
  report("standard matches a second", figure(speed.matches));
  report("rounds a second, in the longest match", figure(speed.rounds));
}

const sure = { chance: 1 };
reportError();
await reportOddsTime("standard teams", {});
await reportOddsTime("no seeker can succeed", { seeker: { chance: 0 } });
// A goal in every other round spreads the lead widest, which is the most work.
await reportOddsTime("no seeker, and the widest spread", {
  keeper: { chance: 0.5 },
  seeker: { chance: 0 },
  chasers: [sure, sure, sure],
  beaters: [sure, sure],
});
await reportPlay();
