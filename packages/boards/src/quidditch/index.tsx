/**
 * Quidditch in any page.
 *
 * @module @games/boards/quidditch
 */
import { count } from "@games/common/wording";
import {
  commentate,
  type QuidditchTypes,
  type QuidditchView,
  quidditchGame,
} from "@games/quidditch";
import { Log } from "@games/site/widgets";
import type { VNode } from "preact";
import { boardOf, News, Part, type ScreenProps } from "../frame/mount";
import { describeResult } from "../frame/standing";
import type { BoardSettings, BoardWith } from "../frame/types";
import { optionsOf, SIDES } from "./line-up";
import { Pitch } from "./pitch";
import { STYLES } from "./styles";

export type * from "../frame/types";

/** The parts are the `commentary`, and screen readers' `news`. */
export type QuidditchSettings = BoardSettings<"commentary" | "news">;

/** The commentary keeps this many rounds on the page. */
const ROUNDS_SHOWN = 100;

/** The scoreboard and a picture of each round, over the commentary. */
export const quidditchBoard: BoardWith<QuidditchTypes, QuidditchSettings> = boardOf(Screen, STYLES);

function Screen({ connection }: ScreenProps<QuidditchTypes, QuidditchSettings>): VNode {
  const { view, step, log, events } = connection.observation;
  // Online, the seats go by their players' names.
  const names = quidditchGame.seatNames(optionsOf(view));
  const observation = { ...connection.observation, names };
  const verdict = `${describeResult(observation)} ${explainResult(view, names)}`.trim();
  // A round in which nothing comes off has no entry in the log, and yet a commentary.
  const heard = new Map(log.slice(-ROUNDS_SHOWN).map((entry) => [entry.step, entry.events]));
  const shown = Math.min(step, ROUNDS_SHOWN);
  const rounds = Array.from({ length: shown }, (_, index) => step - shown + index + 1);
  const news = step > 0 ? commentate(events, { names, step }).map(({ text }) => text) : [];
  const linesOf = (round: number): VNode[] =>
    commentate(heard.get(round) ?? [], { names, step: round }).map(({ seat, kind, text }) => (
      <p key={`${seat}${kind}`} class={`is-${kind} is-${SIDES[seat]}`}>
        {text}
      </p>
    ));
  return (
    <>
      <Pitch observation={observation} verdict={verdict} />
      <Part name="commentary">
        <Log class="commentary" label="Commentary" length={step} empty="The teams take to the air.">
          {rounds.map((round) => (
            <li key={round}>
              <span class="caption">Round {round}</span>
              {linesOf(round)}
            </li>
          ))}
        </Log>
      </Part>
      <News text={[...news, verdict].join(" ")} />
    </>
  );
}

/** What decided a match, where the scores or the snitch alone would mislead. */
function explainResult({ teams, outcome }: QuidditchView, names: readonly string[]): string {
  const [home, away] = teams;
  if (!outcome) return "";
  if (home.snitch && away.snitch) {
    return `Both seekers caught the snitch, so the goals decide: ${home.goals} to ${away.goals}.`;
  }
  const [winner, loser] = outcome.winner === 0 ? [home, away] : [away, home];
  if (outcome.winner === null || winner.score > loser.score) return "";
  return `The snitch decides the match, even though ${names[1 - outcome.winner]} has ${count(loser.score, "point")}.`;
}
