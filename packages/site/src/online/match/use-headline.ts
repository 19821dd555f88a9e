import { useLayoutEffect, useRef } from "preact/hooks";
import { usePageTitle } from "../../shell/site";
import { useRedraw, useWindowEvent } from "../../ui/hooks";
import type { OpenMatch } from "../open-match";

/** Names the browser's tab after what the match wants of this player, and chimes if the tab is hidden. */
export function useHeadline({ game, match }: OpenMatch): void {
  const { status, seats, observation } = match;
  const { seat, waitingFor, offer } = observation;
  useWindowEvent("visibilitychange", useRedraw());
  // A timed game must not start while its player is off sending the link.
  useLayoutEffect(() => match.setHidden(document.hidden), [document.hidden]);
  const isUnseen = useRef(true);
  isUnseen.current = status === "waiting" || (isUnseen.current && document.hidden);

  function headlineFor(mine: number): string | false {
    if (status === "waiting") {
      return document.hidden && seats.every(({ isTaken }) => isTaken) && "Everyone has come";
    }
    if (status !== "playing") return false;
    if (game.tickInterval === null && waitingFor.includes(mine)) return "Your turn";
    if (offer?.waitingFor.includes(mine)) return "An offer";
    return isUnseen.current && "The game has begun";
  }

  const headline = seat !== null && headlineFor(seat);
  usePageTitle(headline ? `${headline} · ${game.title}` : game.title, game.id);
  useLayoutEffect(() => {
    if (headline && document.hidden) chime();
  }, [headline]);
}

function chime(): void {
  const audio = new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio)];
  tone.frequency.setValueAtTime(880, 0.12);
  volume.gain.setValueAtTime(0.2, 0).exponentialRampToValueAtTime(0.001, 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  // A page that has had no press may not sound, and must not chime late instead.
  setTimeout(() => audio.close(), 1000);
}
