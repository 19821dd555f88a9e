import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { hasServer } from "../shell/has-server";
import { makeRoute } from "../shell/route";
import { DraftOwner, dropDrafts, useDraft } from "../storage/drafts";
import type { Player } from "../table/players";
import type { WebGame } from "../table/web-game";
import { Button } from "../ui/button";
import { Fold, TextField } from "../ui/fields";
import { textOf } from "./entries";
import { GameForm, useFields } from "./game-form";
import { firstPlayers, PlayersField, readPlayers } from "./players-field";

const LONGEST_SEED = 100;

/** What the form chooses. */
export interface Setup<T extends GameTypes> {
  readonly players: readonly Player[];
  readonly options: T["options"];
  /** Set if the player chose one. */
  readonly seed?: string;
}

interface SetupProps<T extends GameTypes> {
  game: WebGame<T>;
  /** The last game, whose players and options are offered again. */
  previous: Omit<Setup<T>, "seed"> | undefined;
  /** Whether that game is still in progress. */
  isUnfinished: boolean;
  onStart(setup: Setup<T>): void;
  onCancel(): void;
}

/** Chooses the players and options of a new game, beside a preview of its start. */
export function SetupForm<T extends GameTypes>(props: SetupProps<T>): VNode {
  return (
    <DraftOwner value={`${props.game.rules.id} form`}>
      <Form {...props} />
    </DraftOwner>
  );
}

function Form<T extends GameTypes>(props: SetupProps<T>): VNode {
  const { game, previous, isUnfinished, onStart, onCancel } = props;
  const { Menu } = game;
  const owner = useContext(DraftOwner);
  const [players, setPlayers] = useDraft(
    "players",
    (stored) => readPlayers(game, stored),
    () => previous?.players ?? firstPlayers(game),
  );
  const fields = useFields(game, previous?.options);
  const { entries, options, onChange } = fields;

  function start(options: T["options"]): void {
    dropDrafts(owner);
    onStart({ players, options, seed: textOf(entries.seed) });
  }

  return (
    <GameForm
      game={game}
      fields={fields}
      heading="New game"
      players={<PlayersField game={game} players={players} onChange={setPlayers} />}
      menu={Menu && <Menu options={options} />}
      onStart={start}
    >
      <Fold label="Seed" opens={Boolean(entries.seed)}>
        <TextField
          label="The same seed and moves give the same game"
          placeholder="Random"
          maxLength={LONGEST_SEED}
          value={entries.seed ?? ""}
          onChange={(seed) => onChange({ seed })}
        />
      </Fold>
      <div class="row">
        <Button label="Start" icon="play" look="primary" />
        {previous && <Button label="Back to the game" onClick={onCancel} />}
        {hasServer && (
          <a class="button" href={makeRoute("online", game.rules.id)}>
            Play online
          </a>
        )}
      </div>
      {isUnfinished && <p class="hint">Starting replaces the game in progress.</p>}
    </GameForm>
  );
}
