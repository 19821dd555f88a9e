import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { SavedGame } from "../play/saved-game";
import { leaveForm, makeRoute } from "../shell/route";
import { hasServer } from "../shell/site";
import { draftsOf, dropDrafts, formOf, onlineFormOf, useDraft } from "../storage/drafts";
import { Button } from "../ui/button";
import { Fold, TextField } from "../ui/fields";
import { textOf } from "./entries";
import { GameForm, useFields } from "./game-form";
import { fitSitters, readSitters, SittersField, seatsOf } from "./sitters";

const LONGEST_SEED = 100;

/**
 * Chooses the players and options of a new game, and offers the last game's again. Unless it
 * `isOwnPage`, it stands in for a game that there is not yet.
 */
export function SetupForm({ saved, isOwnPage }: { saved: SavedGame; isOwnPage: boolean }): VNode {
  const { game, value: previous } = saved;
  const { Menu, rules } = game;
  const { SeatCount } = game.form;
  const [chosen, choose] = useDraft("players", previous?.sitters ?? [], (stored) =>
    readSitters(game, stored),
  );
  const fields = useFields(game.form, rules, previous?.options);
  const { entries, options, onChange } = fields;
  // While a field is wrong, the seats stay as they were.
  const seats = useRef(game.seats);
  if (options !== undefined) seats.current = seatsOf(game, options);
  const sitters = fitSitters(game, seats.current.length, chosen);

  function start(options: GameTypes["options"]): void {
    saved.start(sitters, { options, seed: textOf(entries.seed) });
    dropDrafts(formOf(rules.id));
    if (isOwnPage) leaveForm(rules.id);
    scrollTo(0, 0);
  }

  /** Goes to the online form, and takes along whatever has been chosen here. */
  function goOnline(): void {
    if (Object.keys(entries).length > 0) draftsOf(onlineFormOf(rules.id)).set("entries", entries);
    location.hash = makeRoute("online", rules.id);
  }

  return (
    <GameForm
      game={game}
      fields={fields}
      heading="New game"
      players={
        <>
          {SeatCount && <SeatCount {...fields} />}
          <SittersField game={game} seats={seats.current} sitters={sitters} onChange={choose} />
        </>
      }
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
        {previous && <Button label="Back to the game" onClick={() => leaveForm(rules.id)} />}
        {hasServer && <Button label="Play online" onClick={goOnline} />}
      </div>
      {previous?.isOver === false && <p class="hint">Starting replaces the game in progress.</p>}
    </GameForm>
  );
}
