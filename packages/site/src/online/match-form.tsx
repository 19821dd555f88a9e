import type { GameTypes, InputReader } from "@games/core";
import type { TimeControl } from "@games/table";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { GameForm, useFields } from "../setup/game-form";
import { MOST_SEATS, nameBot, nameSeat, nameSeats } from "../setup/sitters";
import { usualForm } from "../setup/usual-form";
import { Loaded } from "../shell/message";
import { makeRoute } from "../shell/route";
import { usePageTitle } from "../shell/site";
import { DraftOwner, onlineFormOf, useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { Choice, Toggle } from "../ui/fields";
import { guestClient, NameField } from "./guest";
import {
  botsOnOffer,
  isPureChance,
  loadOnlineGame,
  type OnlineGame,
  useSeatRequest,
} from "./open-match";
import { describeClock } from "./words";

/** The time controls on offer, by their usual names: minutes, and seconds a move. */
const CLOCKS: Readonly<Record<string, TimeControl | undefined>> = {
  None: undefined,
  "1+1": { initial: 60_000, increment: 1000 },
  "3+2": { initial: 180_000, increment: 2000 },
  "10+5": { initial: 600_000, increment: 5000 },
  "30+20": { initial: 1_800_000, increment: 20_000 },
};

/** All that an online match needs beside its game's options. */
interface Plan {
  /** Whether to play whoever wants the same game. Then the server fills the seats. */
  readonly isQuick: boolean;
  /** Whether people come and go until this player starts it. Then they fill the seats. */
  readonly isRoom: boolean;
  /** For each seat "me", "invite" or a bot's name. */
  readonly seats: readonly string[];
  readonly clock: string;
  readonly isPublic: boolean;
}

const RIVALS = {
  "Friends or bots": undefined,
  "Open room": "People join by a link, and you add bots and start.",
  "Quick match": "You play whoever wants the same options and clock.",
};

/** The form that makes a match of the game with this id. It is offered again as it was left. */
export function MatchFormPage({ id }: { id: string }): VNode {
  return (
    <DraftOwner value={onlineFormOf(id)}>
      <Loaded failure="This game cannot be played" load={() => loadOnlineGame(id)}>
        {(game) => <MatchForm game={game} />}
      </Loaded>
    </DraftOwner>
  );
}

function MatchForm({ game }: { game: OnlineGame }): VNode {
  const formGame = useMemo(
    () => game.screens ?? { ...game, form: usualForm(game.options, game.seatRange) },
    [game],
  );
  const { SeatCount } = formGame.form;
  const fields = useFields(formGame.form, game.screens?.rules);
  // While a field is wrong, the seats stay as they were.
  const labels = useRef(game.seats);
  if (fields.options !== undefined) labels.current = labelSeats(game, fields.options);
  const takers = ["me", "invite", ...botsOnOffer(game).map(({ name }) => name)];
  const [kept, setPlan] = useDraft("seating", firstPlan(game), (stored) =>
    readPlan(stored, takers),
  );
  const { isQuick, isRoom, clock, isPublic } = kept;
  const seats = fitSeats(kept.seats, labels.current.length);
  const change = (changes: Partial<Plan>): void => setPlan({ ...kept, seats, ...changes });
  const { isBusy, refusal, send } = useSeatRequest(game);
  usePageTitle(game.title, game.id);

  /** A player has one seat, so to take another is to swap. */
  function fill(seat: number, taker: string): void {
    const swapped = seats.map((each) =>
      each === "me" && taker === "me" ? (seats[seat] ?? "") : each,
    );
    change({ seats: swapped.with(seat, taker) });
  }

  function start(chosen: GameTypes["options"]): void {
    const client = guestClient();
    const counted = isRoom && game.seatRange && { [game.seatRange.option]: undefined };
    const options = counted ? { ...(chosen as object), ...counted } : chosen;
    const setup = { options, clock: CLOCKS[clock] };
    send(() =>
      isQuick
        ? client.quickMatch(game.rules, setup)
        : client.create(game.rules, { ...setup, seats: isRoom ? "open" : seats, isPublic }),
    );
  }

  const rivals = isQuick ? "Quick match" : isRoom ? "Open room" : "Friends or bots";
  const players = (
    <>
      <NameField />
      <Choice
        label="Rivals"
        choices={Object.keys(RIVALS)}
        value={rivals}
        onChange={(to) => change({ isQuick: to === "Quick match", isRoom: to === "Open room" })}
        about={RIVALS[rivals]}
      />
      {!isRoom && SeatCount && <SeatCount {...fields} />}
      {rivals === "Friends or bots" &&
        seats.map((taker, seat) => (
          <Choice
            key={seat}
            label={labels.current[seat] ?? ""}
            choices={takers}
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
  const friendly = isRoom ? "Open a room" : seats.includes("invite") ? "Invite" : "Start";
  const label = isQuick ? "Find a rival" : friendly;
  return (
    <GameForm
      game={formGame}
      fields={fields}
      heading="New game online"
      players={players}
      onStart={start}
    >
      <div class="row">
        <Button label={label} icon="play" look="primary" busy={isBusy} />
        <Button label="Back to the lobby" to={makeRoute("online")} />
      </div>
      {refusal}
    </GameForm>
  );
}

/** What the form first offers: friends, with no clock, and in a room if there may be more than two. */
function firstPlan({ seats, seatRange }: OnlineGame): Plan {
  const isRoom = (seatRange?.max ?? seats.length) > 2;
  return { isQuick: false, isRoom, seats: ["me"], clock: "None", isPublic: false };
}

/** Who takes each of so many seats. New ones are for friends, and this player keeps one. */
function fitSeats(chosen: readonly string[], length: number): string[] {
  const seats = Array.from({ length }, (_, seat) => chosen[seat] ?? "invite");
  return chosen.indexOf("me") < length ? seats : seats.with(0, "me");
}

/** What to call each seat with these options, and its team, as far as the page can tell. */
function labelSeats(game: OnlineGame, options: GameTypes["options"]): string[] {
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
function readPlan(stored: InputReader, takers: readonly string[]): Plan {
  const fields = stored.fields(["isQuick", "isRoom", "seats", "clock", "isPublic"]);
  return {
    isQuick: fields.isQuick.boolean(),
    isRoom: fields.isRoom.boolean(false),
    seats: fields.seats.list(1, MOST_SEATS).map((seat) => seat.choice(takers)),
    clock: fields.clock.choice(Object.keys(CLOCKS)),
    isPublic: fields.isPublic.boolean(),
  };
}
