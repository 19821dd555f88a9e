/**
 * Boards written in React, which you install yourself.
 *
 * @module @games/site/react
 */
import type { GameTypes } from "@games/core";
import { Listeners } from "@games/core/internal";
import type { Connection, Observation } from "@games/table";
import {
  type ComponentType,
  createElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useSyncExternalStore,
} from "react";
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
  function Connected({ feed }: { feed: Feed<T> }): ReactNode {
    return createElement(component, { observation: useFeed(feed), act: feed.act });
  }
  return (element, connection) => {
    // A root of its own lets another board have the element before this one is unmounted.
    const container = element.appendChild(document.createElement("div"));
    const root = createRoot(container);
    // A step may be played before React first draws.
    const feed = oneAtATime(connection);
    const stop = feed.listen();
    root.render(createElement(Connected, { feed }));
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
  const feed = useMemo(() => oneAtATime(connection), [connection]);
  useLayoutEffect(feed.listen, [feed]);
  return useFeed(feed);
}

function useFeed<T extends GameTypes>({ subscribe, current, drawn }: Feed<T>): Observation<T> {
  const observation = useSyncExternalStore(subscribe, current, current);
  // Not at once, as React takes a long run of updates from effects for an endless loop.
  useEffect(() => queueMicrotask(() => drawn(observation)), [drawn, observation]);
  return observation;
}

interface Feed<T extends GameTypes> extends Pick<Connection<T>, "act"> {
  /** Starts to queue the connection's observations. Returns how to stop. */
  listen(): () => void;
  subscribe(listener: () => void): () => void;
  current(): Observation<T>;
  drawn(observation: Observation<T>): void;
}

/** A store that holds each observation back until the one before it has been drawn. */
function oneAtATime<T extends GameTypes>(connection: Connection<T>): Feed<T> {
  let current = connection.observation;
  let isDrawn = false;
  const waiting: Observation<T>[] = [];
  const listeners = new Listeners();

  function advance(): void {
    const next = isDrawn && waiting.shift();
    if (!next) return;
    [current, isDrawn] = [next, false];
    listeners.call();
  }

  return {
    current: () => current,
    act: connection.act,
    subscribe: (listener) => listeners.add(listener),
    listen: () =>
      connection.subscribe((observation) => {
        if (observation !== (waiting.at(-1) ?? current)) waiting.push(observation);
        advance();
      }),
    drawn(observation): void {
      isDrawn ||= observation === current;
      advance();
    },
  };
}
