// The first line of each kind of match.
import { randomInt } from "node:crypto";
import { InputReader, type Seat } from "@games/core";
import { hash, randomInvite, randomSeed } from "../codes";
import type { Opening } from "../match/lines";
import type { Roster } from "../match/roster";
import type { Game } from "../rules/game";
import type { Layout } from "../rules/jobs";

/** A match that is yet to be stored, and the seat of the player who makes it. */
export interface Draft {
  readonly opening: Omit<Opening, "at" | "owner" | "seed" | "type">;
  readonly seat: Seat | null;
}

type Given = Record<"options" | "clock", InputReader>;

const MOST_SEATS = 100;

/** Reads what a client gives to `create`. */
export async function draftMatch(game: Game, setup: unknown): Promise<Draft> {
  const fields = new InputReader(setup, "The setup").fields([
    "seats",
    "options",
    "clock",
    "isPublic",
  ]);
  const isPublic = fields.isPublic.boolean(false);
  if (fields.seats.value === "open") return draftRoom(game, fields, isPublic);
  const choices = ["me", "invite", ...game.about.bots.map(({ name }) => name)];
  const seats = fields.seats.list(1, MOST_SEATS).map((seat) => seat.choice(choices));
  if (seats.indexOf("me") !== seats.lastIndexOf("me"))
    fields.seats.refuse('may have "me" only once');
  const table = await tryTable(game, fields);
  const count = table.names.length;
  if (seats.length !== count)
    fields.seats.refuse(`must number ${count} with these options, not ${seats.length}`);
  return {
    opening: {
      ...table,
      bots: seats.map((seat) => (seat === "me" || seat === "invite" ? null : seat)),
      invite: seats.includes("invite") ? randomInvite() : null,
      queue: null,
      isPublic,
    },
    seat: seats.includes("me") ? seats.indexOf("me") : null,
  };
}

/** An open room has the game's most seats, unless its options say how many. */
async function draftRoom(game: Game, fields: Given, isPublic: boolean): Promise<Draft> {
  const { seatRange } = game.about;
  const given = fields.options.value ?? {};
  const isPlain = typeof given === "object" && !Array.isArray(given);
  const range = isPlain && seatRange && !(seatRange.option in given) ? seatRange : undefined;
  const table = await tryTable(game, fields, range && { ...given, [range.option]: range.max });
  const { names, shown } = table;
  return {
    opening: {
      ...table,
      shown: range ? { ...shown, [range.option]: undefined } : shown,
      fewest: range?.min ?? names.length,
      bots: names.map(() => null),
      invite: randomInvite(),
      queue: null,
      isPublic,
    },
    seat: 0,
  };
}

/** Reads what a client gives to `quickMatch`. Such a match is between strangers, and public. */
export async function draftQuickMatch(game: Game, setup: unknown): Promise<Draft> {
  const table = await tryTable(
    game,
    new InputReader(setup, "The setup").fields(["options", "clock"]),
  );
  const queue = hash(table.game, table.version, table.options, table.clock);
  return {
    opening: { ...table, bots: table.names.map(() => null), invite: null, queue, isPublic: true },
    seat: randomInt(table.names.length),
  };
}

/** Everyone moves on by one seat, which for two is a swap. */
export function draftRematch(
  game: Game,
  { opening, places }: Roster,
  seat: Seat,
  after: Opening["after"],
): Draft {
  const rotate = <Item>(items: readonly Item[]): Item[] => [
    ...items.slice(-1),
    ...items.slice(0, -1),
  ];
  return {
    opening: {
      ...opening,
      after,
      isTimed: opening.isTimed ?? game.about.tickInterval !== null,
      bots: rotate(places.map(({ bot }) => bot)),
      reserved: rotate(places.map(({ player }) => player)),
      invite: null,
      queue: null,
    },
    seat: (seat + 1) % places.length,
  };
}

export function toOpening({ opening, seat }: Draft, owner: string, at: number): Opening {
  const isOwnerSeated = seat !== null;
  return { ...opening, type: "open", at, owner, isOwnerSeated, seed: randomSeed(), format: 3 };
}

async function tryTable(
  game: Game,
  given: Given,
  options = given.options.value,
): Promise<Layout & Pick<Opening, "game" | "version" | "clock">> {
  const { layout, clock } = await game.checkSetup({
    options,
    clock: given.clock.value ?? undefined,
  });
  return { game: game.about.id, version: game.about.version, clock, ...layout };
}
