import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { GameForm, useFields } from "../../setup/game-form";
import { usualForm } from "../../setup/usual-form";
import { makeRoute } from "../../shell/route";
import { usePageTitle } from "../../shell/site";
import { DraftOwner, useDraft } from "../../storage/drafts";
import { Button, LinkButton } from "../../ui/button";
import { Loaded } from "../../ui/loaded";
import { ToLobby } from "../dead-end";
import { guestClient, NameField } from "../guest";
import { loadOnlineGame, type OnlineGame } from "../online-game";
import { useSeatRequest } from "../seat-request";
import { CLOCKS, firstPlan, PlanFields, readPlan } from "./plan";

/** The form that makes a match of the game with this id. It is offered again as it was left. */
export function MatchFormPage({ id }: { id: string }): VNode {
  return (
    <DraftOwner value={`${id} online form`}>
      <Loaded
        failure="This game cannot be played"
        way={<ToLobby />}
        load={() => loadOnlineGame(id)}
      >
        {(game) => <MatchForm game={game} />}
      </Loaded>
    </DraftOwner>
  );
}

function MatchForm({ game }: { game: OnlineGame }): VNode {
  const formGame = useMemo(
    () => game.screens ?? { title: game.title, form: usualForm(null) },
    [game],
  );
  const fields = useFields(formGame.form, game.screens?.rules);
  const [plan, setPlan] = useDraft("seating", firstPlan(game), (stored) => readPlan(game, stored));
  const { isBusy, refusal, send } = useSeatRequest();
  const { isQuick, seats, isPublic } = plan;
  usePageTitle(game.title, game.id);

  function start(options: GameTypes["options"]): void {
    const client = guestClient();
    const setup = { options, clock: CLOCKS[plan.clock] };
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
      <PlanFields game={game} plan={plan} onChange={setPlan} />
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
        <LinkButton label="Back to the lobby" to={makeRoute("online")} />
      </div>
      {refusal}
    </GameForm>
  );
}
