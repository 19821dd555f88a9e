/**
 * Catch in any page.
 *
 * @module @games/boards/catch
 */
import {
  Board,
  type CatchTypes,
  type CatchView,
  Controls,
  type Direction,
  Worm,
} from "@games/catch";
import { capitalize } from "@games/common/wording";
import type { GameError, Seat } from "@games/core";
import { Button, isTouch, useInterval, useRedraw, useWindowEvent } from "@games/site/widgets";
import type { Connection } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isInDialogOver, targetOf, useKeys } from "../frame/keys";
import { boardOf, Part, type ScreenProps, useMount } from "../frame/mount";
import { describeResult } from "../frame/standing";
import type { BoardSettings, BoardWith } from "../frame/types";
import { Field } from "./field";
import { Lead } from "./lead";
import { Keys, Pad } from "./pad";
import { STYLES } from "./styles";
import { TICK_MS } from "./words";

export type * from "../frame/types";

/** The one part is the `panel` of figures and keys. With `controls`, the board can pause the game. */
export interface CatchSettings extends BoardSettings<"panel"> {
  /** The other seat's connection, for two people at one keyboard. */
  readonly partner?: Connection<CatchTypes>;
  /** Online, gives the milliseconds to the server and back, by which your worm is drawn ahead. */
  lag?(): number;
  /** The page's restart menu. It lies over the field, in place of the result, once the game is over. */
  readonly menu?: Element;
}

/** The field on a canvas, steered by the worms' keys, or by buttons on a touch screen. */
export const catchBoard: BoardWith<CatchTypes, CatchSettings> = boardOf(Screen, STYLES);

/** The milliseconds of "3, 2, 1" before the worms move again. */
const COUNTDOWN = 3000;

/** Online, a press may be one too many for its tick, or arrive in a pause or after the end. */
function ignoreIfUntimely(error: unknown): void {
  const { code, fault } = error as GameError;
  if (code !== "game-over" && fault !== "too-fast" && fault !== "paused") throw error;
}

/** Whether a step that way would take a worm's head onto its own body. */
function isTowardItself({ worms, size }: CatchView, seat: Seat, direction: Direction): boolean {
  const worm = new Worm(worms[seat as 0 | 1].segments);
  worm.move(direction, new Board(size));
  const [head, ...body] = worm.segments;
  return body.some(({ x, y }) => x === head?.x && y === head.y);
}

function Screen({ connection, settings }: ScreenProps<CatchTypes, CatchSettings>): VNode {
  const { controls, partner, lag, menu } = settings;
  const { observation, isReplay } = connection;
  const { seat: own, names, outcome, isPaused, bots } = observation;
  // A view does not show a resignation.
  const view = { ...observation.view, outcome };
  const { attempt, hosts } = useMount();
  const untilStart = (observation.startsAt ?? 0) - connection.now();
  const countdown = Math.ceil(untilStart / 1000);
  useInterval(useRedraw(), untilStart > 0 && (Math.ceil(untilStart % 1000) || 1000));
  const hasBot = bots.some((bot) => bot !== null);
  const steered = isReplay ? [] : [connection, ...(partner ? [partner] : [])];
  const people = steered.flatMap((each) => each.observation.seat ?? []);
  // The table queues the presses. This only says what each key means.
  const keyboard = new Controls({ bots: [0, 1].filter((seat) => !people.includes(seat)) });
  const lead = useMemo(() => (lag && own !== null ? new Lead(own, lag) : undefined), [!lag, own]);
  /** When each seat's key last counted. */
  const pressedAt = useRef([0, 0]);
  /** The seats with a first turn on its way. A pause empties the table's queues. */
  const underWay = useRef(new Set<Seat>());
  if (isPaused) underWay.current.clear();

  useLayoutEffect(() => {
    if (menu) hosts[0]?.append(menu);
    return () => menu?.remove();
  }, [menu]);

  // Two people without glide have no clock to be ready for.
  const resume = (): void => controls?.resume(view.glide || hasBot ? COUNTDOWN : 0);
  const pause = (): void => controls?.pause();
  const switchPause = (): void => (connection.observation.isPaused ? resume() : pause());

  function steer(seat: Seat, direction: Direction): void {
    const { outcome, isPaused, view } = connection.observation;
    if (outcome) return;
    // Nobody means to end a fragile worm's game with its first step.
    const isFirst = !view.worms[seat]?.heading && !(view.glide && underWay.current.has(seat));
    if (view.fragile && isFirst && isTowardItself(view, seat, direction)) return;
    // Whoever steers first at the start is ready, and the worms are far apart.
    if (isPaused && view.tick === 0) controls?.resume();
    else if (isPaused) resume();
    // With glide, a turn waits for the countdown. Without, the press would be a step at once.
    const isEarly = connection.now() < (connection.observation.startsAt ?? 0);
    // A turn is for this moment, so none is kept for a server that is away.
    if ((isEarly && !view.glide) || !connection.isConnected) return;
    underWay.current.add(seat);
    const send = (): Promise<void> => ((seat !== own && partner) || connection).act(direction);
    attempt((lead?.steer(view, direction, send) ?? send()).catch(ignoreIfUntimely));
  }

  useKeys((event) => {
    if (outcome) return;
    // On a Cyrillic or Greek layout, say, a key counts as the Latin letter in its place.
    const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
    const meaning = keyboard.lookUp(key);
    const isSpace = key === " " && !targetOf(event).closest("button, summary, [role=button]");
    if (meaning) {
      event.preventDefault();
      // A held key repeats no faster than the clock, whatever the keyboard's own rate.
      const isEarly = event.timeStamp - (pressedAt.current[meaning.seat] ?? 0) < TICK_MS;
      if (event.repeat && (isEarly || isPaused)) return;
      pressedAt.current[meaning.seat] = event.timeStamp;
      steer(meaning.seat, meaning.direction);
    } else if (key === "Escape") pause();
    else if (controls && (key.toLowerCase() === "p" || isSpace)) {
      event.preventDefault();
      if (!event.repeat) switchPause();
    }
  });
  useWindowEvent("blur", pause);
  useWindowEvent("visibilitychange", () => document.hidden && pause());
  useWindowEvent("focusin", (event) => isInDialogOver(hosts[0], event) && pause());

  // The menu keeps to the half of the board that the last touch was not in.
  const isActionLow = (view.worms[outcome?.winner ?? 0]?.segments[0]?.y ?? 0) >= view.size / 2;
  const goOn = isTouch() ? "tap ▶" : "press Space";
  const banner = isPaused ? (
    <>
      <strong>{view.tick === 0 ? "Ready?" : "Paused"}</strong>
      {controls && <p>{people.length > 0 ? `Steer, or ${goOn}.` : `${capitalize(goOn)}.`}</p>}
      {view.fragile && view.tick === 0 && <p>A fragile worm cannot set off toward its tail.</p>}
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
      <div class={people.length > 0 ? "arena has-pads" : "arena"}>
        <Field
          view={view}
          lead={outcome ? undefined : lead}
          names={names}
          banner={
            outcome ? !menu && !isReplay && <strong>{describeResult(observation)}</strong> : banner
          }
          button={button}
        >
          <div class={`over card ${isActionLow ? "is-high" : "is-low"}`} hidden={!outcome || !menu}>
            <slot />
          </div>
        </Field>
        <div class="pads">
          {people.map((seat) => (
            <Pad key={seat} seat={seat} onSteer={(direction) => steer(seat, direction)} />
          ))}
        </div>
      </div>
      <Part name="panel">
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
          Touch the other worm first.
          {view.glide && " If both touch at once, the worm outlined in gold wins."}
        </p>
      </Part>
    </>
  );
}
