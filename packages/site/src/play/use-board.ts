import type { GameTypes } from "@games/core";
import type { Connection } from "@games/table";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDrafts } from "../storage/drafts";
import { showRefusal } from "../ui/notices";

/** How to stop a board, and perhaps how to give it other settings. */
type Handle<Settings> = (() => void) & { update?(settings: Settings): void };

/**
 * Mounts a board in the element that gets the returned ref. Its `settings` are asked for after each
 * drawing, when other refs have their elements. The page keeps its drafts and shows its refusals.
 */
export function useBoard<T extends GameTypes, Settings>(
  board: (element: HTMLElement, connection: Connection<T>, settings: Settings) => Handle<Settings>,
  connection: Connection<T>,
  settings?: () => NoInfer<Settings>,
): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const handle = useRef<Handle<Settings>>(undefined);
  const storage = useDrafts();
  const all = (): Settings => ({ storage, onRefusal: showRefusal, ...settings?.() }) as Settings;
  useLayoutEffect(() => {
    handle.current = board(element.current as HTMLElement, connection, all());
    return handle.current;
  }, [connection]);
  useLayoutEffect(() => handle.current?.update?.(all()));
  return element;
}
