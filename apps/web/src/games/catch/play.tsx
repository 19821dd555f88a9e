import { type CatchTypes, Controls, catchGame, type Direction } from "@games/catch";
import { capitalize } from "@games/common/wording";
import type { GameError } from "@games/core";
import type { ScreenProps } from "@games/site/internal";
import {
  attempt,
  Button,
  describeEvents,
  isKeyTaken,
  isTouch,
  useWindowEvent,
} from "@games/site/internal";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { COUNTDOWN, useCountdown } from "./countdown";
import { Field } from "./field";
import { Lead } from "./lead";
import { Keys, Pad } from "./pad";
import { TICK_MS } from "./words";

/** Online, a press may be one too many for its tick, or arrive in a pause or after the end. */
function ignoreIfUntimely(error: unknown): void {
  const { code, fault } = error as GameError;
  if (code !== "game-over" && fault !== "too-fast" && fault !== "paused") throw error;
}

/** A game in progress: the key listener, the pause and the restart menu. */
export function Play({ sitting, lag, result }: ScreenProps<CatchTypes>): VNode {
  const { people, shared, controls } = sitting;
  const { observation } = shared;
  const { view, names, outcome, isPaused, events, bots } = observation;
  const countdown = useCountdown(shared);
  const hasBot = bots.some((bot) => bot !== null);
  // The table queues the presses. This only says what each key means.
  const keyboard = useMemo(
    () => new Controls({ bots: [0, 1].filter((seat) => !people.includes(seat)) }),
    [shared],
  );
  const [own] = people;
  const lead = useMemo(() => (lag && own !== undefined ? new Lead(own, lag) : undefined), [shared]);
  /** When each seat's key last counted. */
  const pressedAt = useRef([0, 0]);

  // Two people without glide have no clock to be ready for.
  const resume = (): void => controls?.resume(view.glide || hasBot ? COUNTDOWN : 0);
  const pause = (): void => controls?.pause();
  const switchPause = (): void => (shared.observation.isPaused ? resume() : pause());

  function steer(seat: number, direction: Direction): void {
    if (!people.includes(seat) || shared.observation.outcome) return;
    if (shared.observation.isPaused) {
      // Whoever steers first at the start is ready, and the worms are far apart.
      if (view.tick === 0) controls?.resume();
      else resume();
    }
    // With glide, a turn waits for the countdown. Without, the press would be a step at once.
    const isEarly = shared.now() < (shared.observation.startsAt ?? 0);
    if (!view.glide && isEarly) return;
    // A turn is for this moment, so none is kept for a server that is away.
    if (!shared.isConnected) return;
    const send = (): Promise<void> => sitting.connection(seat).act(direction);
    attempt((lead?.steer(view, direction, send) ?? send()).catch(ignoreIfUntimely));
  }

  useWindowEvent("keydown", (event) => {
    if (isKeyTaken(event) || outcome) return;
    // On a Cyrillic or Greek layout, say, a key counts as the Latin letter in its place.
    const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
    const meaning = keyboard.lookUp(key);
    if (meaning) {
      event.preventDefault();
      // A held key repeats no faster than the clock, whatever the keyboard's own rate.
      const isEarly = event.timeStamp - (pressedAt.current[meaning.seat] ?? 0) < TICK_MS;
      if (event.repeat && (isEarly || isPaused)) return;
      pressedAt.current[meaning.seat] = event.timeStamp;
      steer(meaning.seat, meaning.direction);
    } else if (event.key === "Escape") pause();
    else if (controls && (key.toLowerCase() === "p" || key === " ")) {
      event.preventDefault();
      if (!event.repeat) switchPause();
    }
  });
  useWindowEvent("blur", pause);
  useWindowEvent("visibilitychange", () => document.hidden && pause());
  useWindowEvent("focusin", ({ target }) => (target as Element).closest?.("dialog") && pause());

  // The menu keeps to the half of the board that the last touch was not in.
  const isActionLow = (view.worms[outcome?.winner ?? 0]?.segments[0]?.y ?? 0) >= view.size / 2;
  const isContested = events.some((event) => event.type === "caught" && event.contested);
  const goOn = isTouch() ? "tap ▶" : "press Space";
  const banner = isPaused ? (
    <>
      <strong>{view.tick === 0 ? "Ready?" : "Paused"}</strong>
      {controls && <p>{people.length > 0 ? `Steer, or ${goOn}.` : `${capitalize(goOn)}.`}</p>}
      {!view.glide && hasBot && <p>A bot moves on a clock, and does not wait for you.</p>}
    </>
  ) : countdown > 0 ? (
    <strong class="countdown">{countdown}</strong>
  ) : (
    controls?.failure && <strong>The bot has stopped</strong>
  );
  const button = controls && (
    <Button
      label={isPaused ? (view.tick === 0 ? "Go" : "Resume") : "Pause"}
      icon={isPaused ? "play" : "pause"}
      look="icon"
      disabled={outcome !== null}
      onClick={switchPause}
    />
  );
  return (
    <>
      <div class="stage">
        <Field
          view={view}
          lead={outcome ? undefined : lead}
          names={names}
          banner={!outcome && banner}
          button={button}
        >
          {result && (
            <div class={`over card ${isActionLow ? "is-high" : "is-low"}`}>
              {isContested && <p class="decider">{describeEvents(catchGame, observation)}</p>}
              {result}
            </div>
          )}
        </Field>
        <div class="pads">
          {people.map((seat) => (
            <Pad key={seat} seat={seat} onSteer={(direction) => steer(seat, direction)} />
          ))}
        </div>
      </div>
      <div class="panel card">
        <dl class="figures">
          <div>
            <dt class="caption">Ticks left</dt>
            <dd>{(view.maxTicks - view.tick).toLocaleString("en")}</dd>
          </div>
          <div>
            <dt class="caption">Lengths</dt>
            <dd>{view.worms.map(({ segments }) => segments.length).join(" : ")}</dd>
          </div>
          <div>
            <dt class="caption">Hidden</dt>
            <dd>{view.hiddenLeft}</dd>
          </div>
        </dl>
        {!isTouch() && people.map((seat) => <Keys key={seat} seat={seat} />)}
        <p class="hint">
          {people.length === 1 && !isTouch() && "The arrow keys steer too. "}
          {!view.glide && `Each press is one step${hasBot ? ", but a bot moves on a clock" : ""}. `}
          {view.fragile && "A worm that touches itself loses. "}
          Touch the other worm first. If both touch at once, the worm outlined in gold wins.
        </p>
      </div>
    </>
  );
}
