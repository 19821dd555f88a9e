import { type CatchTypes, Controls, type Direction } from "@games/catch";
import { TICK_MS, WORM_NAMES } from "@games/common/catch";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { PlayProps } from "../../table/web-game";
import { Button } from "../../ui/button";
import { isKeyTaken, useWindowEvent } from "../../ui/focus";
import { useTask } from "../../worker/use-task";
import { runClock } from "./clock";
import { Field } from "./field";
import { Keys, Pad } from "./pad";

/** A game in progress: the key listener, the clock, the pause and the restart menu. */
export function Play({ table, result }: PlayProps<CatchTypes>): VNode {
  const { session, people, options } = table;
  const controls = useMemo(
    () =>
      new Controls({ glide: options.glide, bots: [0, 1].filter((seat) => !people.includes(seat)) }),
    [table],
  );
  const [isPaused, setPaused] = useState(true);
  /** When each seat's key last counted. */
  const pressedAt = useRef([0, 0]);
  const view = session.view(null);
  const isRunning = !isPaused && !session.outcome;
  useTask("The bot", (signal) => (isRunning ? runClock(table, controls, signal) : undefined), [
    isRunning,
  ]);

  function pause(): void {
    controls.clear();
    setPaused(true);
  }

  function steer(seat: number, direction: Direction): void {
    if (session.outcome) return;
    setPaused(false);
    const tick = controls.steer(seat, direction);
    if (tick) table.step(...tick);
  }

  const switchPause = (): void => (isPaused ? setPaused(false) : pause());

  useWindowEvent("keydown", (event) => {
    if (isKeyTaken(event) || session.outcome) return;
    // On a Cyrillic or Greek layout, say, a key counts as the Latin letter in its place.
    const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
    const meaning = controls.lookUp(key);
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
  const isActionLow =
    (view.worms[session.outcome?.winner ?? 0]?.segments[0]?.y ?? 0) >= view.size / 2;
  const resume = view.tick === 0 ? "Go" : "Resume";
  return (
    <>
      <div class="stage">
        <Field view={view} names={table.names(WORM_NAMES)}>
          {result && <div class={`over card ${isActionLow ? "is-high" : "is-low"}`}>{result}</div>}
          {!result && isPaused && (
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
          {people.map((seat) => (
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
        {people.map((seat) => (
          <Keys key={seat} seat={seat} />
        ))}
        <p class="hint">
          {people.length === 1 && "The arrow keys steer too. "}
          {!view.glide && "Each press is one step. "}
          {view.fragile && "A worm that touches itself loses. "}
          If both touch at once, the worm outlined in gold wins.
        </p>
        <Button
          label={isPaused ? "Play" : "Pause"}
          icon={isPaused ? "play" : "pause"}
          disabled={session.outcome !== null}
          onClick={switchPause}
        />
      </div>
    </>
  );
}
