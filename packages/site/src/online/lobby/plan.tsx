import type { InputReader } from "@games/core";
import type { TimeControl } from "@games/table";
import type { VNode } from "preact";
import { nameBot } from "../../play/sitters";
import { Button } from "../../ui/button";
import { Choice, Toggle } from "../../ui/fields";
import { isPureChance, type OnlineGame } from "../online-game";
import { describeClock } from "../words";

const MOST_SEATS = 9;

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
  /** For each seat "me", "invite" or a bot's name. */
  readonly seats: readonly string[];
  readonly clock: string;
  readonly isPublic: boolean;
}

/** What the form first offers: this player against friends, with no clock. */
export function firstPlan({ seats }: OnlineGame): Plan {
  const others = Array.from({ length: (seats.length || 2) - 1 }, () => "invite");
  return { isQuick: false, seats: ["me", ...others], clock: "None", isPublic: false };
}

/** Checks a stored plan. */
export function readPlan(game: OnlineGame, stored: InputReader): Plan {
  const fields = stored.fields(["isQuick", "seats", "clock", "isPublic"]);
  const takers = choicesOf(game).map(([taker]) => taker);
  return {
    isQuick: fields.isQuick.boolean(),
    seats: fields.seats.list(1, MOST_SEATS).map((seat) => seat.choice(takers)),
    clock: fields.clock.choice(Object.keys(CLOCKS)),
    isPublic: fields.isPublic.boolean(),
  };
}

function choicesOf(game: OnlineGame): (readonly [taker: string, label: string])[] {
  // A game with screens offers the bots of local play, without the server's generic ones.
  const bots = game.bots.filter(({ name }) => !game.screens || name in (game.screens.bots ?? {}));
  return [
    ["me", "Me"],
    ["invite", "Friend"],
    ...bots.map(({ name }) => [name, nameBot(name)] as const),
  ];
}

interface PlanProps {
  game: OnlineGame;
  plan: Plan;
  onChange(plan: Plan): void;
}

/** Chooses the rivals, the clock, and who may watch. */
export function PlanFields({ game, plan, onChange }: PlanProps): VNode {
  const { isQuick, seats, clock, isPublic } = plan;
  const change = (changes: Partial<Plan>): void => onChange({ ...plan, ...changes });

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
        choices={[
          [false, "Friends or bots"],
          [true, "Quick match"],
        ]}
        value={isQuick}
        onChange={(isQuick) => change({ isQuick })}
        about={isQuick ? "You play whoever wants the same options and clock." : undefined}
      />
      {!isQuick &&
        seats.map((taker, seat) => (
          <Choice
            key={seat}
            label={game.seats[seat] ?? `Player ${seat + 1}`}
            choices={choicesOf(game)}
            value={taker}
            onChange={(taker) => fill(seat, taker)}
            about={game.bots.find(({ name }) => name === taker)?.summary}
          />
        ))}
      {!isQuick && !game.screens && (
        <div class="row">
          <Button
            label="Add a seat"
            disabled={seats.length === MOST_SEATS}
            onClick={() => change({ seats: [...seats, "invite"] })}
          />
          <Button
            label="Remove a seat"
            disabled={seats.length === 1}
            onClick={() => change({ seats: seats.slice(0, -1) })}
          />
        </div>
      )}
      {game.tickInterval === null && !isPureChance(game) && (
        <Choice
          label="Clock"
          choices={Object.keys(CLOCKS).map((name) => [name, name])}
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
