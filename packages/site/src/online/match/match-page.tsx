import type { MatchText } from "@games/client";
import { Sitting } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { PlainScreen } from "../../plain/plain-screen";
import { GameFrame } from "../../play/game-frame";
import { Result } from "../../play/result";
import { describeEnding, describeLastStep } from "../../play/words";
import { makeRoute } from "../../shell/route";
import { DraftOwner } from "../../storage/drafts";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { DialogButton } from "../../ui/dialog";
import { Loaded } from "../../ui/loaded";
import { Message } from "../../ui/message";
import { attempt } from "../../ui/notices";
import { useChanges } from "../../ui/store";
import { useStakes } from "../away-banner";
import { type OpenMatch, openMatch } from "../open-match";
import { withForesight } from "./foresight";
import { FinishedMenu, PlayerTools } from "./match-menu";
import { PlainReplay } from "./plain-replay";
import { Rematch } from "./rematch";
import { Requests } from "./requests";
import { SeatsBar } from "./seats-bar";
import { useHeadline } from "./use-headline";
import { useLag } from "./use-lag";
import { WaitingRoom } from "./waiting-room";

/** A match on the server, in this player's seat or as a spectator. */
export function MatchPage({ id, isReplay }: { id: string; isReplay?: boolean }): VNode {
  const opening = useMemo(() => openMatch(id), [id]);
  // A page that is left before the answer comes must not stay at the table either.
  const close = (): void => void opening.then(({ match }) => match.close()).catch(() => {});
  useLayoutEffect(() => close, [opening]);
  return (
    <Loaded failure="This game cannot be opened" load={() => opening}>
      {(opened) =>
        isReplay && !opened.game.screens ? <PlainReplay {...opened} /> : <Match {...opened} />
      }
    </Loaded>
  );
}

function Match({ game, match }: OpenMatch): VNode {
  useChanges(match);
  const { status, observation } = match;
  useHeadline({ game, match });
  useStakes(match, game.tickInterval !== null);
  if (match.wasRemoved && status === "waiting") {
    return <Message title="Removed" text="The host has removed you from this room." />;
  }
  if (status === "cancelled") return <Message title="Called off" text={describeCallOff(match)} />;
  if (status === "held") return <HeldMatch game={game} match={match} />;
  const hasPosition = !match.rulesChange || observation.view !== null;
  const Page = status === "waiting" ? WaitingRoom : hasPosition ? MatchInPlay : BareResult;
  return <Page game={game} match={match} />;
}

function describeCallOff({ cancelledBy, seats, invite, observation }: OpenMatch["match"]): string {
  if (cancelledBy === observation.seat && cancelledBy !== null) return "You called this game off.";
  if (seats[cancelledBy ?? -1]?.isTaken) {
    return `${observation.names[cancelledBy ?? -1]} called this game off, and it has no result.`;
  }
  // Only a rematch is called off from a seat that nobody has taken.
  const isDeclined = cancelledBy !== null && invite === null && observation.seat !== null;
  return isDeclined ? "The rematch was declined." : "This game was called off, and has no result.";
}

/** A match that the server's rules no longer replay. Its players may wait, or call it off. */
function HeldMatch({ match }: OpenMatch): VNode {
  const text = `${match.rulesChange} It goes on if the old rules return, and no clock runs until then.`;
  const way = (
    <div class="row">
      <Button label="Lobby" look="primary" to={makeRoute("online")} />
      {match.observation.seat !== null && (
        <Button label="Call it off" icon="flag" onClick={() => attempt(match.resign())} />
      )}
    </div>
  );
  return <Message title="On hold" text={text} way={way} />;
}

/** A finished match of which the server has only the result. */
function BareResult({ game, match }: OpenMatch): VNode {
  const { screens } = game;
  const ending = screens ? describeEnding(screens, match.observation) : match.text?.outcome;
  const way = <Rematch game={game} match={match} />;
  return <Message title="Game over" text={`${ending} ${match.rulesChange}`} way={way} />;
}

/** The game's own screen, or else the plain one, with all that online play adds around it. */
function MatchInPlay({ game, match }: OpenMatch): VNode {
  const { screens } = game;
  const isOnTicks = game.tickInterval !== null;
  const shared = useMemo(
    () => (isOnTicks ? match : withForesight(match, screens?.foresee)),
    [match],
  );
  useChanges(shared);
  const { observation } = match;
  const text = match.text as MatchText;
  const { seat, view, outcome, events } = observation;
  const sitting = useMemo(() => new Sitting(seat === null ? [] : [seat], () => shared), [seat]);
  const lag = useLag(isOnTicks && seat !== null && !outcome);

  const options = screens?.optionsOf?.(view);
  const ending = screens ? describeEnding(screens, observation) : (text.outcome ?? "");
  const news = screens
    ? describeLastStep(screens, observation)
    : (events.length > 0 && text.log.at(-1)?.join(" ")) || "";
  const result = outcome && (
    <Result text={ending}>
      <Rematch game={game} match={match} />
      {match.rulesChange && <p class="hint">{match.rulesChange} So it has no replay.</p>}
    </Result>
  );
  const tools = <PlayerTools game={game} match={match} />;
  const menu = (
    <>
      <Button label="Lobby" icon="globe" look="tool" to={makeRoute("online")} />
      {!screens?.showsTools && tools}
      {outcome ? (
        <FinishedMenu game={game} match={match} />
      ) : (
        <DialogButton label="Share" icon="link" look="tool" title="Share this game">
          <p>Whoever opens the link can watch, and sees nobody's secrets.</p>
          <CopyField link={match.link} />
        </DialogButton>
      )}
    </>
  );
  return (
    <div class="match">
      <SeatsBar match={match} />
      <Requests match={match} />
      <GameFrame game={screens ?? game} options={options} menu={menu} news={`${news} ${ending}`}>
        <DraftOwner value={match.id}>
          {screens ? (
            <screens.Play sitting={sitting} lag={lag} tools={tools} result={result} />
          ) : (
            <PlainScreen connection={shared} text={text} result={result} />
          )}
        </DraftOwner>
      </GameFrame>
    </div>
  );
}
