import { catchBoard } from "@games/boards/catch";
import { type CatchTypes, catchGame } from "@games/catch";
import {
  describeEvents,
  type PositionProps,
  type ScreenProps,
  useBoard,
} from "@games/site/internal";
import { createPortal, type VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";

/** A game in progress, with the restart menu over its end. */
export function Play({ sitting, lag, result }: ScreenProps<CatchTypes>): VNode {
  const { people, shared, controls } = sitting;
  const { observation } = shared;
  const [own, partner] = people.map((seat) => sitting.connection(seat));
  const menu = useMemo(() => document.createElement("div"), []);
  const panel = useRef<HTMLDivElement>(null);
  const board = useBoard(catchBoard, own ?? shared, () => ({
    controls,
    partner,
    lag,
    menu,
    parts: { panel: panel.current },
  }));
  const isContested = observation.events.some(
    (event) => event.type === "caught" && event.contested,
  );
  const ending = (
    <>
      {isContested && <p class="decider">{describeEvents(catchGame, observation)}</p>}
      {result}
    </>
  );
  return (
    <>
      <div ref={board} class={`stage catch-board ${own ? "is-steered" : ""}`} />
      <div ref={panel} class="panel card" />
      {result && createPortal(ending, menu)}
    </>
  );
}

/** The field alone, for a replay or a form. */
export function Position({ connection }: PositionProps<CatchTypes>): VNode {
  const parts = { panel: null };
  return <div ref={useBoard(catchBoard, connection, () => ({ parts }))} class="catch-board" />;
}
