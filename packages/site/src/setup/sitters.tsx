import { capitalize } from "@games/common/wording";
import type { GameTypes, InputReader } from "@games/core";
import type { VNode } from "preact";
import type { WebGame } from "../play/web-game";
import { Choice, TextField } from "../ui/fields";

/** The most characters in a person's name. */
export const LONGEST_NAME = 20;
/** The most seats in a stored game or form. */
export const MOST_SEATS = 1000;

/** Who sits in a seat. */
export interface Sitter {
  /** A bot's name in its package's table, or `null` for a person. */
  readonly bot: string | null;
  /** What a person is called. Empty, the seat's own name is used. */
  readonly name: string;
}

/** A bot's name, to show. */
export const nameBot = (bot: string): string => (bot === "mcts" ? "MCTS" : capitalize(bot));

/** What to call each sitter. One without a name is left blank, for the table to name. */
export function namesOf(sitters: readonly Sitter[], seats: readonly string[]): string[] {
  const given = sitters.map(({ bot, name }) => (bot ? `${nameBot(bot)} bot` : name.trim()));
  const names = given.map((name, seat) => name || nameSeat(seat, seats));
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name)
      ? (given[seat] ?? "")
      : `${name} (${nameSeat(seat, seats)})`,
  );
}

/** What to call a seat, and its team. */
export function nameSeat(
  seat: number,
  names?: readonly string[],
  teams?: readonly string[] | null,
): string {
  return [names?.[seat] ?? `Player ${seat + 1}`, teams?.[seat]].filter(Boolean).join(" · ");
}

/** What to call each seat with these options. */
export function nameSeats(game: WebGame, options: GameTypes["options"]): string[] {
  const [names, teams] = [game.seatNames?.(options), game.teams?.(options)];
  return Array.from({ length: game.rules.seats(options) }, (_, seat) =>
    nameSeat(seat, names, teams),
  );
}

/** Those that a person or a bot can take on this machine: none, in a game of pure chance. */
export function seatsOf(game: WebGame, options: GameTypes["options"]): string[] {
  return game.seats.length === 0 ? [] : nameSeats(game, options);
}

/** A sitter for each of so many seats: those `chosen`, or else a person against the second weakest bot. */
export function fitSitters(game: WebGame, seats: number, chosen: readonly Sitter[] = []): Sitter[] {
  const [weakest = null, rival = weakest] = Object.keys(game.bots ?? {});
  return Array.from(
    { length: seats },
    (_, seat) => chosen[seat] ?? { bot: seat === 0 ? null : rival, name: "" },
  );
}

/** Checks stored sitters, but not that they fill the seats, which go by the options. */
export function readSitters({ seats, bots = {} }: WebGame, stored: InputReader): readonly Sitter[] {
  return stored.list(seats.length && 1, seats.length && MOST_SEATS).map((sitter) => {
    const { bot, name } = sitter.fields(["bot", "name"]);
    return { bot: bot.choice([null, ...Object.keys(bots)]), name: name.text(0, LONGEST_NAME) };
  });
}

interface SittersProps {
  game: WebGame;
  /** What each seat is called. */
  seats: readonly string[];
  sitters: readonly Sitter[];
  onChange(sitters: Sitter[]): void;
}

/** Chooses a person or a bot for each seat. */
export function SittersField({ game, seats, sitters, onChange }: SittersProps): VNode[] {
  return sitters.map(({ bot, name }, seat) => {
    const label = seats[seat] ?? "";
    const nameField = (
      <div class="player-name">
        <TextField
          bare
          label={`${label}'s name`}
          placeholder="Add a name"
          maxLength={LONGEST_NAME}
          value={name}
          onChange={(name) => onChange(sitters.with(seat, { bot, name }))}
        />
      </div>
    );
    return (
      <Choice
        key={seat}
        label={label}
        choices={[null, ...Object.keys(game.bots ?? {})]}
        nameOf={(bot) => (bot ? nameBot(bot) : "Person")}
        value={bot}
        onChange={(bot) => onChange(sitters.with(seat, { bot, name }))}
        about={bot ? (game.botSummaries?.[bot] ?? "") : nameField}
      />
    );
  });
}
