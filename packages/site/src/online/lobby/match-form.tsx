import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { GameForm, useFields } from "../../setup/game-form";
import { usualForm } from "../../setup/usual-form";
import { makeRoute } from "../../shell/route";
import { usePageTitle } from "../../shell/site";
import { DraftOwner, onlineFormOf, useDraft } from "../../storage/drafts";
import { Button } from "../../ui/button";
import { Loaded } from "../../ui/loaded";
import { guestClient, NameField } from "../guest";
import { loadOnlineGame, type OnlineGame } from "../online-game";
import { useSeatRequest } from "../open-match";
import { CLOCKS, firstPlan, fitPlan, labelSeats, PlanFields, readPlan } from "./plan";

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
  const fields = useFields(formGame.form, game.screens?.rules);
  const [kept, setPlan] = useDraft("seating", firstPlan(game), (stored) => readPlan(game, stored));
  const { isBusy, refusal, send } = useSeatRequest(game);
  // While a field is wrong, the seats stay as they were.
  const labels = useRef(game.seats);
  if (fields.options !== undefined) labels.current = labelSeats(game, fields.options);
  const plan = fitPlan(kept, labels.current.length);
  const { isQuick, isRoom, seats, isPublic } = plan;
  usePageTitle(game.title, game.id);

  function start(chosen: GameTypes["options"]): void {
    const client = guestClient();
    const counted = isRoom && game.seatRange && { [game.seatRange.option]: undefined };
    const options = counted ? { ...(chosen as object), ...counted } : chosen;
    const setup = { options, clock: CLOCKS[plan.clock] };
    send(() =>
      isQuick
        ? client.quickMatch(game.rules, setup)
        : client.create(game.rules, { ...setup, seats: isRoom ? "open" : seats, isPublic }),
    );
  }

  const { SeatCount } = formGame.form;
  const players = (
    <>
      <NameField />
      <PlanFields game={game} plan={plan} labels={labels.current} onChange={setPlan}>
        {SeatCount && <SeatCount {...fields} />}
      </PlanFields>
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
