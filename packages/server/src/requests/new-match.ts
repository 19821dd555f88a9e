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

const MOST_SEATS = 100;

/** Reads what a client gives to `create`. */
export async function draftMatch(game: Game, setup: unknown): Promise<Draft> {
  const fields = new InputReader(setup, "The setup").fields([
    "seats",
    "options",
    "clock",
    "isPublic",
  ]);
  const choices = ["me", "invite", ...game.about.bots.map(({ name }) => name)];
  const seats = fields.seats.list(1, MOST_SEATS).map((seat) => seat.choice(choices));
  if (seats.indexOf("me") !== seats.lastIndexOf("me"))
    fields.seats.refuse('may have "me" only once');
  const isPublic = fields.isPublic.boolean(false);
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
export function draftRematch({ opening, places }: Roster, seat: Seat): Draft {
  const rotate = <Item>(items: readonly Item[]): Item[] => [
    ...items.slice(-1),
    ...items.slice(0, -1),
  ];
  return {
    opening: {
      ...opening,
      bots: rotate(opening.bots),
      reserved: rotate(places.map(({ player }) => player)),
      invite: null,
      queue: null,
    },
    seat: (seat + 1) % places.length,
  };
}

export function toOpening({ opening }: Draft, owner: string, at: number): Opening {
  return { ...opening, type: "open", at, owner, seed: randomSeed(), format: 3 };
}

async function tryTable(
  game: Game,
  given: Record<"options" | "clock", InputReader>,
): Promise<Pick<Opening, "game" | "version" | "options" | "clock" | "names" | "isSlow">> {
  const setup = { options: given.options.value, clock: given.clock.value ?? undefined };
  const { options, clock, names, wasSlow } = await game.checkSetup(setup);
  return {
    game: game.about.id,
    version: game.about.version,
    options,
    clock,
    names,
    isSlow: wasSlow,
  };
}
