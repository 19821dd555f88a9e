import type { GameTypes, InputReader } from "@games/core";
import type { TimeControl } from "@games/table";
import type { ComponentChildren, VNode } from "preact";
import { MOST_SEATS, nameBot, nameSeat, nameSeats } from "../../play/sitters";
import { Choice, Toggle } from "../../ui/fields";
import { botsOnOffer, isPureChance, type OnlineGame } from "../online-game";
import { describeClock } from "../words";

/** The time controls on offer, by their usual names: minutes, and seconds a move. */
export const CLOCKS: Readonly<Record<string, TimeControl | undefined>> = {
  None: undefined,
  "1+1": { initial: 60_000, increment: 1000 },
  "3+2": { initial: 180_000, increment: 2000 },
  "10+5": { initial: 600_000, increment: 5000 },
  "30+20": { initial: 1_800_000, increment: 20_000 },
};

/** All that an online match needs beside its game's options. */
export interface Plan {
  /** Whether to play whoever wants the same game. Then the server fills the seats. */
  readonly isQuick: boolean;
  /** Whether people come and go until this player starts it. Then they fill the seats. */
  readonly isRoom: boolean;
  /** For each seat "me", "invite" or a bot's name. */
  readonly seats: readonly string[];
  readonly clock: string;
  readonly isPublic: boolean;
}

/** What the form first offers: friends, with no clock, and in a room if there may be more than two. */
export function firstPlan({ seats, seatRange }: OnlineGame): Plan {
  const isRoom = (seatRange?.max ?? seats.length) > 2;
  return { isQuick: false, isRoom, seats: ["me"], clock: "None", isPublic: false };
}

/** The plan for so many seats. New ones are for friends, and this player keeps one. */
export function fitPlan(plan: Plan, length: number): Plan {
  const seats = Array.from({ length }, (_, seat) => plan.seats[seat] ?? "invite");
  return { ...plan, seats: plan.seats.indexOf("me") < length ? seats : seats.with(0, "me") };
}

/** What to call each seat with these options, and its team, as far as the page can tell. */
export function labelSeats(game: OnlineGame, options: GameTypes["options"]): string[] {
  const { screens, seatRange: range } = game;
  if (screens) return nameSeats(screens, options);
  const asked = range && Number(Reflect.get(options as object, range.option));
  const length =
    range && asked ? Math.min(Math.max(asked, range.min), range.max) : game.seats.length;
  const known = length === game.seats.length ? game : undefined;
  return Array.from({ length: length || 2 }, (_, seat) =>
    nameSeat(seat, known?.seats, known?.teams),
  );
}

/** Checks a stored plan. */
export function readPlan(game: OnlineGame, stored: InputReader): Plan {
  const fields = stored.fields(["isQuick", "isRoom", "seats", "clock", "isPublic"]);
  return {
    isQuick: fields.isQuick.boolean(),
    isRoom: fields.isRoom.boolean(false),
    seats: fields.seats.list(1, MOST_SEATS).map((seat) => seat.choice(takersOf(game))),
    clock: fields.clock.choice(Object.keys(CLOCKS)),
    isPublic: fields.isPublic.boolean(),
  };
}

function takersOf(game: OnlineGame): string[] {
  return ["me", "invite", ...botsOnOffer(game).map(({ name }) => name)];
}

const RIVALS = {
  "Friends or bots": undefined,
  "Open room": "People join by a link, and you add bots and start.",
  "Quick match": "You play whoever wants the same options and clock.",
};

interface PlanProps {
  game: OnlineGame;
  plan: Plan;
  /** What each seat is called. */
  labels: readonly string[];
  onChange(plan: Plan): void;
  /** The field for how many seats there are. */
  children: ComponentChildren;
}

/** Chooses the rivals, the clock, and who may watch. */
export function PlanFields({ game, plan, labels, onChange, children }: PlanProps): VNode {
  const { isQuick, isRoom, seats, clock, isPublic } = plan;
  const change = (changes: Partial<Plan>): void => onChange({ ...plan, ...changes });

  const rivals = isQuick ? "Quick match" : isRoom ? "Open room" : "Friends or bots";

  /** A player has one seat, so to take another is to swap. */
  function fill(seat: number, taker: string): void {
    const swapped = seats.map((each) =>
      each === "me" && taker === "me" ? (seats[seat] ?? "") : each,
    );
    change({ seats: swapped.with(seat, taker) });
  }

  return (
    <>
      <Choice
        label="Rivals"
        choices={Object.keys(RIVALS)}
        value={rivals}
        onChange={(to) => change({ isQuick: to === "Quick match", isRoom: to === "Open room" })}
        about={RIVALS[rivals]}
      />
      {!isRoom && children}
      {!isQuick &&
        !isRoom &&
        seats.map((taker, seat) => (
          <Choice
            key={seat}
            label={labels[seat] ?? ""}
            choices={takersOf(game)}
            nameOf={(taker) => (taker === "invite" ? "Friend" : nameBot(taker))}
            value={taker}
            onChange={(taker) => fill(seat, taker)}
            about={game.bots.find(({ name }) => name === taker)?.summary}
          />
        ))}
      {game.tickInterval === null && !isPureChance(game) && (
        <Choice
          label="Clock"
          choices={Object.keys(CLOCKS)}
          value={clock}
          onChange={(clock) => change({ clock })}
          about={describeClock(CLOCKS[clock] ?? null)}
        />
      )}
      {!isQuick && (
        <Toggle
          label="Public"
          about="It is listed for anyone to watch."
          value={isPublic}
          onChange={(isPublic) => change({ isPublic })}
        />
      )}
    </>
  );
}
