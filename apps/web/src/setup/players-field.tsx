import { capitalize } from "@games/common/wording";
import type { GameTypes, InputReader } from "@games/core";
import type { VNode } from "preact";
import { LONGEST_NAME, type Player } from "../table/players";
import type { WebGame } from "../table/web-game";
import { Choice, TextField } from "../ui/fields";

type Seating = Pick<WebGame<GameTypes>, "seats" | "botSummaries"> & { readonly bots?: object };

/** What a first game offers: a person against the second weakest bot. */
export function firstPlayers({ seats, bots = {} }: Seating): readonly Player[] {
  const [, rival = null] = Object.keys(bots);
  return seats.map((_, seat) => ({ bot: seat === 0 ? null : rival, name: "" }));
}

/** Checks stored players. */
export function readPlayers({ seats, bots = {} }: Seating, stored: InputReader): readonly Player[] {
  return stored.list(seats.length, seats.length).map((player) => {
    const { bot, name } = player.fields(["bot", "name"]);
    return { bot: bot.choice([null, ...Object.keys(bots)]), name: name.text(0, LONGEST_NAME) };
  });
}

interface PlayersProps {
  game: Seating;
  players: readonly Player[];
  onChange(players: readonly Player[]): void;
}

/** Chooses a person or a bot for each seat. */
export function PlayersField({ game, players, onChange }: PlayersProps): VNode {
  const choices = [null, ...Object.keys(game.bots ?? {})].map(
    (bot) => [bot, capitalize(bot ?? "person")] as const,
  );
  return (
    <>
      {players.map(({ bot, name }, seat) => {
        const label = game.seats[seat] ?? "";
        return (
          <Choice
            key={label}
            label={label}
            choices={choices}
            value={bot}
            onChange={(bot) => onChange(players.with(seat, { bot, name }))}
          >
            {bot ? (
              <p class="hint">{game.botSummaries?.[bot]}</p>
            ) : (
              <div class="player-name">
                <TextField
                  bare
                  label={`${label}'s name`}
                  placeholder="Add a name"
                  maxLength={LONGEST_NAME}
                  value={name}
                  onChange={(name) => onChange(players.with(seat, { bot, name }))}
                />
              </div>
            )}
          </Choice>
        );
      })}
    </>
  );
}
