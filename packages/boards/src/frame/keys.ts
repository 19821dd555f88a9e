import { useWindowEvent } from "@games/site/widgets";
import { useLayoutEffect } from "preact/hooks";
import { HOST, useMount } from "./mount";

/** The hosts of each board on the page that takes keys, the one that was used last first. */
let takers: readonly (readonly Element[])[] = [];

/** The element that an event is on, also inside a shadow root. */
export function targetOf(event: Event): HTMLElement {
  const [target] = event.composedPath();
  return target instanceof Element ? (target as HTMLElement) : document.body;
}

/** Whether an event is in a dialog that lies over this element. */
export function isInDialogOver(element: Element | undefined, event: Event): boolean {
  return (
    targetOf(event)
      .closest("dialog")
      ?.contains(element ?? null) === false
  );
}

/**
 * Gives a board the keys that are pressed in it, and those pressed elsewhere on the page while it is
 * the board that was used last. Returns the same test for any other event.
 */
export function useKeys(onKey: (event: KeyboardEvent) => void): (event: Event) => boolean {
  const { hosts } = useMount();
  const hostOf = (event: Event): Element | undefined =>
    (event.composedPath() as Element[]).find(({ localName }) => localName === HOST);

  function isMine(event: Event): boolean {
    const host = hostOf(event);
    return host ? hosts.includes(host) : takers[0] === hosts && !isInDialogOver(hosts[0], event);
  }

  function claim(event: Event): void {
    if (hostOf(event) && isMine(event))
      takers = [hosts, ...takers.filter((each) => each !== hosts)];
  }

  useLayoutEffect(() => {
    takers = [...takers, hosts];
    return () => {
      takers = takers.filter((each) => each !== hosts);
    };
  }, [hosts]);
  useWindowEvent("pointerdown", claim, { capture: true });
  useWindowEvent("keydown", (event) => {
    const target = targetOf(event);
    const isTyping = target.isContentEditable || target.matches("input, select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping || !isMine(event)) return;
    claim(event);
    onKey(event);
  });
  return isMine;
}
