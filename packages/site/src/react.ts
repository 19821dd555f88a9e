/**
 * Boards written in React, which you install yourself.
 *
 * @module @games/site/react
 */
import type { GameTypes } from "@games/core";
import type { Connection, Observation } from "@games/table";
import { type ComponentType, createElement, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Board } from "./board";

/** What a React board is given. */
export interface BoardProps<T extends GameTypes> {
  /** What this seat knows now. */
  observation: Observation<T>;
  /** Takes an action. A site shows a refusal by itself. */
  act: Connection<T>["act"];
}

/** Makes a board of a component, which is drawn once for each observation, in order. */
export function reactBoard<T extends GameTypes>(component: ComponentType<BoardProps<T>>): Board<T> {
  return (element, connection) => {
    // A root of its own lets another board have the element before this one is unmounted.
    const container = element.appendChild(document.createElement("div"));
    const root = createRoot(container);
    const stop = drawEach(connection, (observation) =>
      root.render(createElement(component, { observation, act: connection.act })),
    );
    return () => {
      stop();
      container.remove();
      // React refuses to unmount one root while it draws another.
      queueMicrotask(() => root.unmount());
    };
  };
}

/**
 * Follows a connection. Changes that come together are not batched: the component is drawn, and
 * its effects run, for each in turn.
 */
export function useObservation<T extends GameTypes>(connection: Connection<T>): Observation<T> {
  const [observation, setObservation] = useState(connection.observation);
  const [followed, setFollowed] = useState(connection);
  useLayoutEffect(() => drawEach(connection, setObservation), [connection]);
  if (followed === connection) return observation;
  setFollowed(connection);
  setObservation(connection.observation);
  return connection.observation;
}

/** Has React draw each observation before the next. Returns how to stop. */
function drawEach<T extends GameTypes>(
  connection: Connection<T>,
  draw: (observation: Observation<T>) => void,
): () => void {
  let last: Observation<T> | undefined;
  let isStopped = false;
  const stop = connection.subscribe((observation) => {
    if (observation === last) return;
    last = observation;
    // Not at once, as an effect may have acted, and React cannot draw from within one.
    queueMicrotask(() => isStopped || flushSync(() => draw(observation)));
  });
  return () => {
    isStopped = true;
    stop();
  };
}
