import { commentate } from "@games/common/quidditch";
import { type QuidditchTypes, quidditchRules } from "@games/quidditch";
import type { VNode } from "preact";
import { createPages } from "../../table/game-pages";
import type { Table } from "../../table/table";
import type { OptionsProps } from "../../table/web-game";
import { NumberField } from "../../ui/fields";
import { Editor } from "./editor";
import { Odds } from "./odds";
import { Pitch } from "./pitch";
import { Play, ROUND } from "./play";
import "./quidditch.css";

function Options({ setup, onChange }: OptionsProps<QuidditchTypes>): VNode {
  return (
    <>
      <Odds setup={setup} />
      <NumberField
        label="Most rounds"
        placeholder={String(quidditchRules.parseOptions({}).rounds)}
        value={setup.rounds}
        onChange={(rounds) => onChange({ ...setup, rounds })}
      />
    </>
  );
}

function HowToPlay(): VNode {
  return (
    <>
      <p>
        You pick the teams, and chance plays the match. In each round, every player succeeds or
        fails by their own chance.
      </p>
      <ul>
        <li>
          A team scores a goal when its keeper, at least one beater and at least two chasers all
          succeed.
        </li>
        <li>
          A seeker who succeeds catches the snitch: 150 points, the win, and the end of the match.
        </li>
        <li>If both seekers catch it, or neither does by the last round, goals decide.</li>
      </ul>
      <p>Move a player's slider, and see what it does to the exact odds.</p>
    </>
  );
}

function describe({ history, session }: Table<QuidditchTypes>): string {
  const last = history.at(-1);
  const remarks = last ? commentate(last.events, session.view(null)) : [];
  return remarks.map(({ text }) => text).join(" ");
}

/** Quidditch's pages. */
export const pages = createPages<QuidditchTypes>({
  id: "quidditch",
  rules: quidditchRules,
  seats: [],
  bots: [],
  pace: ROUND,
  hasSecrets: () => false,
  names: ({ options }) => [options.home.name, options.away.name],
  describe,
  Options,
  HowToPlay,
  Position: Pitch,
  Editor,
  Play,
});
