import { describeLeavers, list } from "@games/common/wording";
import type { GameTypes } from "@games/core";
import { type Observation, renderView } from "@games/table";
import type { Story } from "../play/story";
import { ink, paint } from "../terminal/style";
import { lastRows, safe, wrap } from "../terminal/text";
import type { Layout } from "../ui/ui";
import type { MoveForm } from "./move-form";
import { describeMoves } from "./usage";

export const MOST_NEWS = 10;
const LOW_SECONDS = 5;

/** From the roomiest layout to the most compact. */
const SIZES = [
  { columns: 76, newsRows: MOST_NEWS, actionRows: 5 },
  { columns: 76, newsRows: 5, actionRows: 4 },
  { columns: 76, newsRows: 2, actionRows: 2 },
  { columns: 46, newsRows: 3, actionRows: 3 },
  { columns: 28, newsRows: 1, actionRows: 1 },
];

/** What a plain page shows beside the position. */
export interface Extras {
  readonly withNews?: boolean;
  /** Whether it is on a full screen, where time runs and room is short. */
  readonly isLive?: boolean;
  /** Whether to say what the seat may do: by its form, or else in words. */
  readonly withMoves?: boolean;
  readonly form?: MoveForm;
}

/** Any game, by its own drawing and words, or else by its views and events as they are. */
export function* drawPlain(
  story: Story<GameTypes>,
  observation: Observation<GameTypes>,
  extras: Extras,
): Generator<Layout> {
  const drawing = renderView(story.game, observation.view).trimEnd().split(/\r?\n/).map(safe);
  const status = describeStatus(story, observation, extras);
  // Broken lines would garble a game's own drawing. But a rival's long text must not blank the screen.
  const breakings = !story.game.render ? [true] : extras.isLive ? [false, true] : [false];
  for (const isBroken of breakings) {
    for (const { columns, newsRows, actionRows } of SIZES) {
      const fit = (lines: readonly string[]): string[] =>
        lines.flatMap((line) => wrap(line, columns));
      const news = extras.withNews ? fit(story.news(newsRows, observation)) : [];
      const above = [
        ...(isBroken ? fit(drawing) : drawing),
        ...(news.length > 0 ? ["", ...lastRows(news, Math.min(news.length, newsRows))] : []),
        "",
        ...fit(status),
      ];
      if (extras.form) {
        const lines = [...above, ...fit([safe(extras.form.heading)])];
        const grid = extras.form.grid.draw(actionRows);
        yield {
          lines: [...lines, ...grid.lines],
          targetAt: (column, row) => grid.targetAt?.(column, row - lines.length),
        };
      } else {
        const moves = extras.withMoves ? fit(describeMoves(observation, bold)) : [];
        const isCut =
          moves.length > actionRows && (extras.isLive || observation.prompts.length === 0);
        const shown = isCut
          ? [...moves.slice(0, actionRows), paint.dim("and more: type help")]
          : moves;
        yield { lines: [...above, ...shown] };
      }
    }
  }
}

function describeStatus(
  story: Story<GameTypes>,
  { seat, waitingFor, left, out, isRace, endsAt, outcome }: Observation<GameTypes>,
  { isLive, withMoves }: Extras,
): string[] {
  const { names, teams } = story;
  const named = (seats: readonly number[]): string => list(seats.map((at) => names[at] ?? ""));
  const rosters = [...new Set(teams)].map(
    (team) => `${safe(team)}: ${named([...teams.keys()].filter((at) => teams[at] === team))}.`,
  );
  const lines = [paint.dim(rosters.join(" ")), describeLeavers(left, names)];
  if (outcome) return [...lines, story.result].filter(hasText);
  const others = out.filter((at) => at !== seat && !left.includes(at));
  if (seat !== null && out.includes(seat)) lines.push(paint.bold("You are out of play."));
  if (others.length > 0) lines.push(`Out of play: ${named(others)}.`);
  const isWaiting = withMoves && seat !== null && !waitingFor.includes(seat);
  // Where a game on this machine is piped, time stands still.
  const isTimed = endsAt !== null && (isLive || !story.sitting.controls);
  const seconds = Math.max(0, Math.ceil(((endsAt ?? 0) - story.sitting.shared.now()) / 1000));
  const pace = [
    isRace ? "The first to move counts." : "",
    isWaiting ? "You wait, but may still move." : "",
    isTimed ? (seconds > LOW_SECONDS ? paint : ink.bad).bold(`${seconds} s left.`) : "",
  ];
  const awaited = withMoves ? "" : waitingFor.map((at) => names[at]).join(", ");
  lines.push(pace.filter(Boolean).join(" "), paint.dim(awaited && `Waiting for ${awaited}.`));
  return lines.filter(hasText);
}

function bold(line: string): string {
  return paint.bold(safe(line));
}

function hasText(line: string): boolean {
  return paint.strip(line) !== "";
}
