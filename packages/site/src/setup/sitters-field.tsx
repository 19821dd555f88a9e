import type { VNode } from "preact";
import { LONGEST_NAME, nameBot, type Sitter } from "../play/sitters";
import type { WebGame } from "../play/web-game";
import { Choice, TextField } from "../ui/fields";

interface SittersProps {
  game: WebGame;
  /** What each seat is called. */
  seats: readonly string[];
  sitters: readonly Sitter[];
  onChange(sitters: readonly Sitter[]): void;
}

/** Chooses a person or a bot for each seat. */
export function SittersField({ game, seats, sitters, onChange }: SittersProps): VNode {
  return (
    <>
      {sitters.map(({ bot, name }, seat) => {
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
      })}
    </>
  );
}
