import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { jsonForm } from "../../plain/json-form";
import { type FormGame, GameForm, useFields } from "../../setup/game-form";
import { usePageTitle } from "../../shell/page-title";
import { makeRoute } from "../../shell/route";
import { DraftOwner, useDraft } from "../../storage/drafts";
import { Button } from "../../ui/button";
import { guestClient } from "../guest";
import { Loaded } from "../loaded";
import { NameField } from "../name-field";
import { loadOnlineGame, type OnlineGame } from "../online-game";
import { useSeatRequest } from "../seat-request";
import { clockOf, firstSeating, readSeating, SeatingFields } from "./seating";

/** The form that makes a match of the game with this id. It is offered again as it was left. */
export function MatchFormPage({ id }: { id: string }): VNode {
  return (
    <DraftOwner value={`${id} online form`}>
      <Loaded failure="This game cannot be played" load={() => loadOnlineGame(id)}>
        {(game) => <MatchForm game={game} />}
      </Loaded>
    </DraftOwner>
  );
}

/** Without the rules, only the server can judge the options. */
function plainForm({ title }: OnlineGame): FormGame<GameTypes> {
  return {
    title,
    form: jsonForm,
    rules: { parseOptions: (setup) => setup as GameTypes["options"] },
  };
}

function MatchForm({ game }: { game: OnlineGame }): VNode {
  const formGame = game.screens ?? plainForm(game);
  const fields = useFields(formGame);
  const [seating, setSeating] = useDraft(
    "seating",
    (stored) => readSeating(game, stored),
    () => firstSeating(game),
  );
  const { isBusy, refusal, send } = useSeatRequest();
  const { isQuick, seats, isPublic } = seating;
  usePageTitle(game.title, game.id);

  function start(options: GameTypes["options"]): void {
    const client = guestClient();
    const setup = { options, clock: clockOf(seating) };
    send(async () => ({
      game,
      match: await (isQuick
        ? client.quickMatch(game.rules, setup)
        : client.create(game.rules, { ...setup, seats, isPublic })),
    }));
  }

  const players = (
    <>
      <NameField />
      <SeatingFields game={game} seating={seating} onChange={setSeating} />
    </>
  );
  const label = isQuick ? "Find a rival" : seats.includes("invite") ? "Invite" : "Start";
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
        <a class="button" href={makeRoute("online")}>
          Back to the lobby
        </a>
      </div>
      {refusal && (
        <p class="problem" role="alert">
          {refusal.message}
        </p>
      )}
    </GameForm>
  );
}
