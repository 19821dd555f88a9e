import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { DraftOwner, dropDrafts, useDraft } from "../storage/drafts";
import { GameFrame } from "../table/game-frame";
import type { Player } from "../table/players";
import type { WebGame } from "../table/web-game";
import { Button } from "../ui/button";
import { Fold, TextField } from "../ui/fields";
import { useFallbackFocus } from "../ui/focus";
import { type Entries, judge, readEntries, textOf } from "./entries";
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
  const { Fields, Editor, Preview } = game.form;
  const owner = useContext(DraftOwner);
  const [players, setPlayers] = useDraft(
    "players",
    (stored) => readPlayers(game, stored),
    () => previous?.players ?? firstPlayers(game),
  );
  const [entries, setEntries] = useDraft("entries", readEntries, () =>
    previous ? game.form.fill(previous.options) : {},
  );
  const { options, problems } = useMemo(
    () => judge(game.rules, game.form, entries),
    [game, entries],
  );
  const heading = useFallbackFocus<HTMLHeadingElement>();
  const onChange = (changes: Entries): void => setEntries({ ...entries, ...changes });
  const fields = { entries, problems, options, onChange };

  function start(event: Event): void {
    event.preventDefault();
    if (options === undefined) {
      document.querySelector<HTMLElement>("[aria-invalid]")?.focus();
      return;
    }
    dropDrafts(owner);
    onStart({ players, options, seed: textOf(entries.seed) });
  }

  return (
    <GameFrame game={game} options={options} menu={Menu && <Menu options={options} />}>
      <form class="panel card setup" onSubmit={start}>
        <h2 ref={heading} tabIndex={-1}>
          New game
        </h2>
        <PlayersField game={game} players={players} onChange={setPlayers} />
        <Fields {...fields} />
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
        </div>
        {options === undefined && <p class="hint">Mend the marked field to start.</p>}
        {isUnfinished && <p class="hint">Starting replaces the game in progress.</p>}
      </form>
      {Editor && (
        <div class="stage">
          <Editor {...fields} />
        </div>
      )}
      {Preview && (
        <div class="stage preview" inert>
          {options === undefined ? (
            <p class="no-preview hint">There is no preview while a field is wrong.</p>
          ) : (
            <Preview options={options} />
          )}
        </div>
      )}
    </GameFrame>
  );
}
