import type { MatchText } from "@games/client";
import { list } from "@games/common/wording";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { PlainScreen } from "../../plain/plain-screen";
import { usePageTitle } from "../../shell/page-title";
import { makeRoute } from "../../shell/route";
import { DraftOwner } from "../../storage/drafts";
import { GameFrame } from "../../table/game-frame";
import { Result } from "../../table/result";
import { describeEnding, describeLastStep } from "../../table/words";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Message } from "../../ui/message";
import { useChanges } from "../../ui/store";
import { DeadEnd, Loaded } from "../loaded";
import { type OpenMatch, openMatch } from "../open-match";
import { useSeatRequest } from "../seat-request";
import { withForesight } from "./foresight";
import { HeldMatch } from "./held-match";
import { FinishedMenu, PlayerTools, ShareButton } from "./match-menu";
import { PlainReplay } from "./plain-replay";
import { Requests } from "./requests";
import { SeatsBar } from "./seats-bar";
import { useLag } from "./use-lag";
import { WaitingRoom } from "./waiting-room";

/** A match on the server, in this player's seat or as a spectator. */
export function MatchPage({ id, isReplay }: { id: string; isReplay?: boolean }): VNode {
  const opening = useMemo(() => openMatch(id), [id]);
  // A page that is left before the answer comes must not stay at the table either.
  useLayoutEffect(
    () => () =>
      void opening.then(
        ({ match }) => match.close(),
        () => {},
      ),
    [opening],
  );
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
  const isDue =
    status === "playing" && game.tickInterval === null && observation.legalActions.length > 0;
  usePageTitle(isDue ? `Your turn · ${game.title}` : game.title, game.id);
  if (status === "cancelled") {
    return <DeadEnd title="Called off" text="This game was called off, and has no result." />;
  }
  if (status === "held") return <HeldMatch game={game} match={match} />;
  const hasPosition = !match.rulesChange || observation.view !== null;
  const Page = status === "waiting" ? WaitingRoom : hasPosition ? Table : BareResult;
  return <Page game={game} match={match} />;
}

/** A finished match of which the server has only the result. */
function BareResult({ game, match }: OpenMatch): VNode {
  const { screens } = game;
  const ending = screens ? describeEnding(screens, match.observation) : match.text?.outcome;
  return (
    <Message title="Game over" text={`${ending} ${match.rulesChange}`}>
      <Rematch game={game} match={match} />
    </Message>
  );
}

/** The game's own screen, or else the plain one, with all that online play adds around it. */
function Table({ game, match }: OpenMatch): VNode {
  const { screens, title } = game;
  const isOnTicks = game.tickInterval !== null;
  const shared = useMemo(
    () => (isOnTicks ? match : withForesight(match, screens?.foresee)),
    [match],
  );
  useChanges(shared);
  const { observation } = match;
  const text = match.text as MatchText;
  const { seat, view, outcome, events } = observation;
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
      <a class="button is-tool" href={makeRoute("online")}>
        <Icon name="globe" />
        Lobby
      </a>
      {!screens?.showsTools && tools}
      {outcome ? <FinishedMenu game={game} match={match} /> : <ShareButton link={match.link} />}
    </>
  );
  const people = seat === null ? [] : [{ seat, connection: shared }];
  return (
    <div class="match">
      <SeatsBar match={match} />
      <Requests match={match} />
      <GameFrame
        game={screens ?? { title }}
        options={options}
        menu={menu}
        news={`${news} ${ending}`}
      >
        <DraftOwner value={match.id}>
          {screens ? (
            <screens.Play people={people} shared={shared} lag={lag} tools={tools} result={result} />
          ) : (
            <PlainScreen connection={shared} text={text} result={result} />
          )}
        </DraftOwner>
      </GameFrame>
    </div>
  );
}

function Rematch({ game, match }: OpenMatch): VNode | null {
  const { isBusy, refusal, send } = useSeatRequest();
  const { seat: mine, names } = match.observation;
  if (mine === null) {
    const { rematchId } = match;
    return rematchId ? (
      <a class="button" href={makeRoute("match", rematchId)}>
        Watch the rematch
      </a>
    ) : null;
  }
  const { bots } = match.observation;
  const eager = names.filter(
    (_, seat) => seat !== mine && !bots[seat] && match.seats[seat]?.wantsRematch,
  );
  return (
    <>
      <div class="row">
        <Button
          label={eager.length > 0 ? "Accept the rematch" : "Rematch"}
          icon="flip"
          look="primary"
          busy={isBusy}
          onClick={() => send(async () => ({ game, match: await match.rematch() }))}
        />
      </div>
      <p class={refusal ? "problem" : "hint"} role="status">
        {refusal?.message ??
          (eager.length > 0
            ? `${list(eager)} would like another game.`
            : "A rematch swaps the seats.")}
      </p>
    </>
  );
}
