import { commentate } from "@games/common/quidditch";
import { type QuidditchTypes, quidditchRules } from "@games/quidditch";
import { createPages } from "../../table/game-pages";
import type { Table } from "../../table/table";
import { form } from "./form";
import { HowToPlay } from "./how-to-play";
import { Pitch } from "./pitch";
import { Play, ROUND } from "./play";
import "./quidditch.css";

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
  form,
  HowToPlay,
  Position: Pitch,
  Play,
});
