// Where a match waits to start: as someone who is invited sees it, and as those in it do.
import type { MatchSummary } from "@games/client";
import { count, list } from "@games/common/wording";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameBot } from "../setup/sitters";
import { Loaded, Message } from "../shell/message";
import { makeRoute, watchPage } from "../shell/route";
import { usePageTitle } from "../shell/site";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Choice, CopyField, inPage } from "../ui/fields";
import { useFallbackFocus } from "../ui/hooks";
import { attempt } from "../ui/notices";
import { guestClient, NameField } from "./guest";
import {
  botsOnOffer,
  loadOnlineGame,
  type OnlineGame,
  type OpenMatch,
  useSeatRequest,
} from "./open-match";
import { describeRivals, describeSetup, noteBot } from "./words";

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
  const join = (): void => send(() => guestClient().join(game.rules, code));
  return (
    <form class="lounge card stack" onSubmit={inPage(join)}>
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

/** A match that has yet to start: who has come, its invite, and what its host can do. */
export function WaitingRoom({ game, match }: OpenMatch): VNode {
  const { invite, link, seats, isHost, host } = match;
  const { seat: mine, bots } = match.observation;
  const heading = useFallbackFocus<HTMLHeadingElement>();
  const hasCompany = seats.some(({ isTaken }, seat) => isTaken && seat !== mine && !bots[seat]);
  async function goAfter(request: Promise<void>): Promise<void> {
    const isStillHere = watchPage();
    await request;
    if (isStillHere()) location.replace(makeRoute("online"));
  }
  const mayLeave = mine !== null && host !== null && (hasCompany || !isHost);

  return (
    <div class="lounge card stack">
      <hgroup>
        <h1 ref={heading} tabIndex={-1}>
          {game.title}
        </h1>
        <p class="hint">{describeSetup(game, match)}</p>
      </hgroup>
      <p role="status">
        <strong>{describeWait(match)}</strong>
      </p>
      {invite && seats.some(({ isTaken }) => !isTaken) && (
        <>
          <p>Send your friends the link, or this code.</p>
          <p class="code">{invite}</p>
          <CopyField link={link} />
        </>
      )}
      <Seats game={game} match={match} />
      {isHost && <HostTools game={game} match={match} />}
      {!invite && mine !== null && <p>The game starts by itself. Keep this page open.</p>}
      <div class="row">
        {mayLeave && <Button label="Leave" onClick={() => attempt(goAfter(match.leave()))} />}
        {(isHost || (mine !== null && host === null)) && (
          <Button label="Call it off" onClick={() => attempt(goAfter(match.resign()))} />
        )}
      </div>
    </div>
  );
}

/** How many more players it needs. */
function lacking({ seats, fewestSeats }: OpenMatch["match"]): number {
  return Math.max(0, fewestSeats - seats.filter(({ isTaken }) => isTaken).length);
}

function describeWait(match: OpenMatch["match"]): string {
  const { seats, isOpen, isHost, host, observation } = match;
  const { names } = observation;
  const more = lacking(match);
  if (more > 0) return `Waiting for ${count(more, "more player")}…`;
  if (isHost && isOpen) return "Start when everyone is here.";
  if (isOpen) return `Waiting for ${names[host ?? -1] ?? "the host"} to start…`;
  const away = names.filter((_, seat) => seats[seat]?.isAwaited);
  return `The game starts once ${list(away) || "everyone"} ${away.length > 1 ? "are" : "is"} here.`;
}

function Seats({ match }: OpenMatch): VNode {
  const { seats, fewestSeats, isHost, host } = match;
  const { seat: mine, names, bots } = match.observation;
  // Of the seats that the game can do without, one for each team is enough to choose from.
  const isShown = (seat: number): boolean =>
    seat < fewestSeats ||
    seat === seats.findIndex(({ isTaken, team }) => !isTaken && team === seats[seat]?.team);
  return (
    <ul class="seat-list" aria-label="Seats">
      {seats.map(({ isTaken, isConnected, label, team }, seat) => {
        const who =
          seat === mine ? "you" : noteBot(bots[seat]) || (isTaken && !isConnected && "away");
        const notes = [label, team, seat === host && "host", who];
        return (
          (isTaken || isShown(seat)) && (
            <SeatRow key={seat} name={isTaken ? (names[seat] ?? "") : null} notes={notes}>
              {isTaken && isHost && seat !== mine && (
                <Button label="Remove" onClick={() => attempt(match.remove(seat))} />
              )}
              {!isTaken && mine !== null && host !== null && (
                <Button label="Sit here" onClick={() => attempt(match.sit(seat))} />
              )}
            </SeatRow>
          )
        );
      })}
    </ul>
  );
}

function HostTools({ game, match }: OpenMatch): VNode {
  const bots = botsOnOffer(game);
  const [bot, setBot] = useState(bots[0]);
  const isShort = lacking(match) > 0;
  const mayAdd = bot && match.seats.some(({ isTaken }) => !isTaken);
  return (
    <>
      {mayAdd && bots.length > 1 && (
        <Choice
          label="Bots"
          choices={bots}
          nameOf={({ name }) => nameBot(name)}
          value={bot}
          onChange={setBot}
          about={bot.summary || undefined}
        />
      )}
      <div class="row">
        {mayAdd && <Button label="Add a bot" onClick={() => attempt(match.addBot(bot.name))} />}
        {match.isOpen && (
          <Button
            label={isShort && bot ? "Start with bots" : "Start"}
            icon="play"
            look={isShort ? "plain" : "primary"}
            disabled={isShort && !bot}
            onClick={() => attempt(match.start({ fill: bot?.name }))}
          />
        )}
      </div>
    </>
  );
}

interface SeatProps {
  /** Who has it, or `null` if it is free. */
  name: string | null;
  /** What else there is to say, such as its team. */
  notes: readonly (string | null | undefined | false)[];
  /** Its button. */
  children?: ComponentChildren;
}

/** One line of a `.seat-list`, in an invite or a room. */
function SeatRow({ name, notes, children }: SeatProps): VNode {
  return (
    <li class={classes({ abreast: true, "is-free": name === null })}>
      <span>
        <bdi>{name ?? "Free"}</bdi>{" "}
        <small>{notes.filter((note) => note && note !== name).join(" · ")}</small>
      </span>{" "}
      {children}
    </li>
  );
}
