import type { MatchSummary } from "@games/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { makeRoute } from "../../shell/route";
import { usePageTitle } from "../../shell/site";
import { Button } from "../../ui/button";
import { Loaded } from "../../ui/loaded";
import { Message } from "../../ui/message";
import { guestClient, NameField } from "../guest";
import { loadOnlineGame, type OnlineGame } from "../online-game";
import { useSeatRequest } from "../open-match";
import { SeatRow } from "../seat-row";
import { describeRivals, describeSetup, noteBot } from "../words";

interface Invite {
  readonly code: string;
  readonly summary: MatchSummary;
  readonly game: OnlineGame;
}

/** Where an invite's link leads. Opening it takes no seat, as a chat program's preview would. */
export function InvitePage({ code }: { code: string }): VNode {
  async function load(): Promise<Invite> {
    const summary = await guestClient().lookUp(code);
    return { code, summary, game: await loadOnlineGame(summary.game) };
  }
  return (
    <Loaded failure="This invite cannot be opened" load={load}>
      {(invite) => <Invitation {...invite} />}
    </Loaded>
  );
}

function Invitation({ code, summary, game }: Invite): VNode | null {
  const { isBusy, refusal, send } = useSeatRequest(game);
  const route = makeRoute("match", summary.id);
  const { names, teams, bots } = summary;
  const isSeated = summary.seat !== null;
  usePageTitle(game.title, game.id);
  useLayoutEffect(() => {
    if (isSeated) location.replace(route);
  }, []);

  function join(event: Event): void {
    event.preventDefault();
    send(() => guestClient().join(game.rules, code));
  }

  if (isSeated) return null;
  if (summary.status === "cancelled") {
    return <Message title="Called off" text="This game was called off before it began." />;
  }
  const watch = <Button label="Watch" to={route} />;
  if (summary.status !== "waiting" || !names.includes(null)) {
    const title =
      summary.isOpen && summary.status !== "waiting" ? "It has begun" : "Every seat is taken";
    return (
      <Message title={title} text={`The players are ${describeRivals(summary)}.`} way={watch} />
    );
  }
  const labels = game.screens?.seatNames?.({ ...game.options, ...summary.options }) ?? game.seats;
  return (
    <form class="lounge card stack" onSubmit={join}>
      <hgroup>
        <h1>You are invited to {game.title}</h1>
        <p class="hint">{describeSetup(game, summary)}</p>
      </hgroup>
      <ul class="seat-list" aria-label="Seats">
        {names.map((name, seat) => {
          const isNext = seat === names.indexOf(null);
          const notes = [labels[seat], teams?.[seat], noteBot(bots[seat]), isNext && "for you"];
          const isShown = name !== null || isNext || !summary.isOpen;
          return isShown && <SeatRow key={seat} name={name} notes={notes} />;
        })}
      </ul>
      <NameField />
      <div class="row">
        <Button label="Join" icon="play" look="primary" busy={isBusy} />
        {watch}
      </div>
      {refusal}
    </form>
  );
}
