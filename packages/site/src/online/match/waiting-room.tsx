import { count, list } from "@games/common/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameBot } from "../../play/sitters";
import { makeRoute } from "../../shell/route";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Choice } from "../../ui/fields";
import { useFallbackFocus } from "../../ui/focus";
import { attempt } from "../../ui/notices";
import { botsOnOffer } from "../online-game";
import type { OpenMatch } from "../open-match";
import { SeatRow } from "../seat-row";
import { describeSetup, noteBot } from "../words";

/** A match that has yet to start: who has come, its invite, and what its host can do. */
export function WaitingRoom({ game, match }: OpenMatch): VNode {
  const { invite, link, seats, isHost, host } = match;
  const { seat: mine, bots } = match.observation;
  const heading = useFallbackFocus<HTMLHeadingElement>();
  const hasCompany = seats.some(({ isTaken }, seat) => isTaken && seat !== mine && !bots[seat]);
  const goAfter = (request: Promise<void>): Promise<void> =>
    attempt(request.then(() => location.replace(makeRoute("online"))));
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
        {mayLeave && <Button label="Leave" onClick={() => goAfter(match.leave())} />}
        {(isHost || (mine !== null && host === null)) && (
          <Button label="Call it off" onClick={() => goAfter(match.resign())} />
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
