// The first line of each kind of match.
import { randomInt } from "node:crypto";
import { InputReader, type Seat } from "@games/core";
import { hash, randomInvite, randomSeed } from "../codes";
import type { Opening } from "../match/lines";
import type { Roster } from "../match/roster";
import type { Game } from "../rules/game";

/** A match that is yet to be stored, and the seat of the player who makes it. */
export interface Draft {
  readonly opening: Omit<Opening, "at" | "owner" | "seed" | "type">;
  readonly seat: Seat | null;
}

type Given = Record<"options" | "clock", InputReader>;

const MOST_SEATS = 100;
const KEYS = ["seats", "options", "clock", "isPublic"] as const;

/** Reads what a client gives to `create`. */
export async function draftMatch(game: Game, setup: unknown): Promise<Draft> {
  const fields = new InputReader(setup, "The setup").fields(KEYS);
  const isPublic = fields.isPublic.boolean(false);
  if (fields.seats.value === "open") return draftRoom(game, fields, isPublic);
  const choices = ["me", "invite", ...game.about.bots.map(({ name }) => name)];
  const seats = fields.seats.list(1, MOST_SEATS).map((seat) => seat.choice(choices));
  const own = seats.indexOf("me");
  if (own !== seats.lastIndexOf("me")) fields.seats.refuse('may have "me" only once');
  const table = await tryTable(game, fields.options.value, fields.clock);
  if (seats.length !== table.names.length) {
    fields.seats.refuse(
      `must number ${table.names.length} with these options, not ${seats.length}`,
    );
  }
  const bots = seats.map((seat) => (seat === "me" || seat === "invite" ? null : seat));
  const invite = seats.includes("invite") ? randomInvite() : null;
  return { opening: { ...table, bots, invite, isPublic }, seat: own < 0 ? null : own };
}

/** An open room has the game's most seats, unless its options say how many. */
async function draftRoom(game: Game, fields: Given, isPublic: boolean): Promise<Draft> {
  const { seatRange } = game.about;
  const given = fields.options.value ?? {};
  const isPlain = typeof given === "object" && !Array.isArray(given);
  const range = isPlain && seatRange && !(seatRange.option in given) ? seatRange : undefined;
  const options = range ? { ...given, [range.option]: range.max } : fields.options.value;
  const table = await tryTable(game, options, fields.clock);
  const shown = range ? { ...table.shown, [range.option]: undefined } : table.shown;
  const fewest = range?.min ?? table.names.length;
  return { opening: { ...table, shown, fewest, invite: randomInvite(), isPublic }, seat: 0 };
}

/** Reads what a client gives to `quickMatch`. Such a match is between strangers, and public. */
export async function draftQuickMatch(game: Game, setup: unknown): Promise<Draft> {
  const { options, clock } = new InputReader(setup, "The setup").fields(["options", "clock"]);
  const table = await tryTable(game, options.value, clock);
  const queue = hash(table.game, table.version, table.options, table.clock);
  return { opening: { ...table, queue, isPublic: true }, seat: randomInt(table.names.length) };
}

/** Everyone moves on by one seat, which for two is a swap. */
export function draftRematch(
  roster: Roster,
  seat: Seat,
  after: Opening["after"],
  game: Game,
): Draft {
  const places = [...roster.places.slice(-1), ...roster.places.slice(0, -1)];
  const opening = {
    ...roster.opening,
    after,
    isTimed: roster.opening.isTimed ?? game.about.tickInterval !== null,
    bots: places.map(({ bot }) => bot),
    reserved: places.map(({ player }) => player),
    invite: null,
    queue: null,
  };
  return { opening, seat: (seat + 1) % places.length };
}

export function toOpening({ opening, seat }: Draft, owner: string, at: number): Opening {
  const isOwnerSeated = seat !== null;
  return { ...opening, type: "open", at, owner, isOwnerSeated, seed: randomSeed(), format: 3 };
}

/** The opening of a private match among people, to which nobody is invited yet. */
async function tryTable(
  game: Game,
  options: unknown,
  time: InputReader,
): Promise<Draft["opening"]> {
  const { layout, clock } = await game.checkSetup(options, time.value ?? undefined);
  const { id, version } = game.about;
  const bots = layout.names.map(() => null);
  return { game: id, version, clock, ...layout, bots, invite: null, queue: null, isPublic: false };
}
