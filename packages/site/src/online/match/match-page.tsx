import type { MatchText } from "@games/client";
import { Sitting } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LogPanel, PlainStage } from "../../plain/screen";
import { GameFrame, Result } from "../../play/game-frame";
import { describeEnding, describeLastStep } from "../../play/web-game";
import { Loaded, Message } from "../../shell/message";
import { makeRoute } from "../../shell/route";
import { DraftOwner } from "../../storage/drafts";
import { Button } from "../../ui/button";
import { DialogButton } from "../../ui/dialog";
import { CopyField } from "../../ui/fields";
import { useChanges } from "../../ui/hooks";
import { attempt } from "../../ui/notices";
import { useStakes } from "../banner";
import { WaitingRoom } from "../lounge";
import { type OpenMatch, openMatch } from "../open-match";
import { FinishedMenu, PlayerTools, Rematch } from "./buttons";
import { useLag, withForesight } from "./latency";
import { PlainReplay } from "./plain-replay";
import { Requests } from "./requests";
import { SeatsBar } from "./seats-bar";
import { useHeadline } from "./use-headline";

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
  if (status === "waiting") return <WaitingRoom game={game} match={match} />;
  if (!match.rulesChange || observation.view !== null)
    return <MatchInPlay game={game} match={match} />;
  // Of this finished match, the server has only the result.
  const text = `${endingOf({ game, match })} ${match.rulesChange}`;
  return <Message title="Game over" text={text} way={<Rematch game={game} match={match} />} />;
}

function endingOf({ game: { screens }, match }: OpenMatch): string {
  return screens ? describeEnding(screens, match.observation) : (match.text?.outcome ?? "");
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
  const ending = endingOf({ game, match });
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
            <>
              <PlainStage connection={shared} drawing={text.drawing} result={result} />
              <LogPanel log={text.log} describe={(lines) => lines} />
            </>
          )}
        </DraftOwner>
      </GameFrame>
    </div>
  );
}
