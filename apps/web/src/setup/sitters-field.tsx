import { describeBot } from "@games/common/catalogue";
import { capitalize } from "@games/common/wording";
import type { GameTypes, InputReader } from "@games/core";
import type { VNode } from "preact";
import type { Sitter } from "../table/table";
import type { WebGame } from "../table/web-game";
import { Choice, TextField } from "../ui/fields";

/** The most characters in a person's name. */
const LONGEST_NAME = 20;

type Seating = Pick<WebGame<GameTypes>, "id" | "seats" | "bots">;

/** What a first game offers: a person against the second weakest bot. */
export function firstSitters({ seats, bots }: Seating): readonly Sitter[] {
  return seats.map((_, seat) => ({ bot: seat === 0 ? null : (bots[1] ?? null), name: "" }));
}

/** Checks stored sitters. */
export function readSitters(
  { seats, bots }: Omit<Seating, "id">,
  stored: InputReader,
): readonly Sitter[] {
  return stored.list(seats.length, seats.length).map((sitter) => {
    const { bot, name } = sitter.fields(["bot", "name"]);
    return { bot: bot.choice([null, ...bots]), name: name.text(0, LONGEST_NAME) };
  });
}

interface SittersProps {
  game: Seating;
  sitters: readonly Sitter[];
  onChange(sitters: readonly Sitter[]): void;
}

/** Chooses a person or a bot for each seat. */
export function SittersField({ game, sitters, onChange }: SittersProps): VNode {
  const choices = [null, ...game.bots].map((bot) => [bot, capitalize(bot ?? "person")] as const);
  return (
    <>
      {sitters.map(({ bot, name }, seat) => {
        const label = game.seats[seat] ?? "";
        return (
          <Choice
            key={label}
            label={label}
            choices={choices}
            value={bot}
            onChange={(bot) => onChange(sitters.with(seat, { bot, name }))}
          >
            {bot ? (
              <p class="hint">{describeBot(game.id, bot)}</p>
            ) : (
              <div class="sitter-name">
                <TextField
                  bare
                  label={`${label}'s name`}
                  placeholder="Add a name"
                  maxLength={LONGEST_NAME}
                  value={name}
                  onChange={(name) => onChange(sitters.with(seat, { bot, name }))}
                />
              </div>
            )}
          </Choice>
        );
      })}
    </>
  );
}
