import { type CatchTypes, Controls, type Direction } from "@games/catch";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { PlayProps } from "../../table/web-game";
import { Button } from "../../ui/button";
import { isKeyTaken, useWindowEvent } from "../../ui/focus";
import { attempt } from "../../ui/notices";
import { Field } from "./field";
import { Keys, Pad } from "./pad";
import { TICK_MS } from "./words";

/** A game in progress: the key listener, the pause and the restart menu. */
export function Play({ people, shared, local, result }: PlayProps<CatchTypes>): VNode {
  const { view, names, outcome, isPaused } = shared.observation;
  const seats = people.map(({ seat }) => seat);
  // The table queues the presses. This only says what each key means.
  const keyboard = useMemo(
    () => new Controls({ bots: [0, 1].filter((seat) => !seats.includes(seat)) }),
    [shared],
  );
  /** When each seat's key last counted. */
  const pressedAt = useRef([0, 0]);

  function steer(seat: number, direction: Direction): void {
    const person = people.find((each) => each.seat === seat);
    if (!person || shared.observation.outcome) return;
    if (shared.observation.isPaused) local?.resume();
    attempt(person.connection.act(direction));
  }

  const pause = (): void => local?.pause();
  const switchPause = (): void => (isPaused ? local?.resume() : pause());

  useWindowEvent("keydown", (event) => {
    if (isKeyTaken(event) || outcome) return;
    // On a Cyrillic or Greek layout, say, a key counts as the Latin letter in its place.
    const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
    const meaning = keyboard.lookUp(key);
    const isOnControl = event.target instanceof Element && event.target.closest("button, a");
    if (meaning) {
      event.preventDefault();
      // A held key repeats no faster than the clock, whatever the keyboard's own rate.
      const isEarly = event.timeStamp - (pressedAt.current[meaning.seat] ?? 0) < TICK_MS;
      if (event.repeat && (isEarly || isPaused)) return;
      pressedAt.current[meaning.seat] = event.timeStamp;
      steer(meaning.seat, meaning.direction);
    } else if (event.key === "Escape") pause();
    else if (key.toLowerCase() === "p" || (event.key === " " && !isOnControl)) {
      event.preventDefault();
      if (!event.repeat) switchPause();
    }
  });
  useWindowEvent("blur", pause);
  useWindowEvent("visibilitychange", () => document.hidden && pause());
  useWindowEvent("focusin", ({ target }) => (target as Element).closest?.("dialog") && pause());

  // The menu keeps to the half of the board that the last touch was not in.
  const isActionLow = (view.worms[outcome?.winner ?? 0]?.segments[0]?.y ?? 0) >= view.size / 2;
  const resume = view.tick === 0 ? "Go" : "Resume";
  return (
    <>
      <div class="stage">
        <Field view={view} names={names}>
          {result && <div class={`over card ${isActionLow ? "is-high" : "is-low"}`}>{result}</div>}
          {local && !result && isPaused && (
            <div class="over card stack">
              <h2>{view.tick === 0 ? "Ready?" : "Paused"}</h2>
              <p class="hint">
                Touch the other worm first.
                <br />
                {people.length > 0 && "Steer to set off."}
              </p>
              <Button label={resume} icon="play" look="primary" onClick={switchPause} />
            </div>
          )}
        </Field>
        <div class="pads">
          {seats.map((seat) => (
            <Pad key={seat} seat={seat} onSteer={(direction) => steer(seat, direction)} />
          ))}
        </div>
      </div>
      <div class="panel card">
        <dl class="figures">
          <div>
            <dt>Ticks left</dt>
            <dd>{(view.maxTicks - view.tick).toLocaleString("en")}</dd>
          </div>
          <div>
            <dt>Lengths</dt>
            <dd>{view.worms.map(({ segments }) => segments.length).join(" : ")}</dd>
          </div>
          <div>
            <dt>Hidden</dt>
            <dd>{view.hiddenLeft}</dd>
          </div>
        </dl>
        {seats.map((seat) => (
          <Keys key={seat} seat={seat} />
        ))}
        <p class="hint">
          {people.length === 1 && "The arrow keys steer too. "}
          {!view.glide && "Each press is one step. "}
          {view.fragile && "A worm that touches itself loses. "}
          If both touch at once, the worm outlined in gold wins.
        </p>
        {local && (
          <Button
            label={isPaused ? "Play" : "Pause"}
            icon={isPaused ? "play" : "pause"}
            disabled={outcome !== null}
            onClick={switchPause}
          />
        )}
      </div>
    </>
  );
}
