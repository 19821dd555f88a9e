import type { VNode } from "preact";
import { Button, type ButtonProps } from "./button";
import { Store, useChanges, useWindowEvent } from "./hooks";

/** Something that went wrong, and what the player can do about it. */
interface Notice {
  /** A later notice on the same topic replaces this one. */
  readonly topic: string;
  readonly text: string;
  readonly actions?: readonly ButtonProps[];
  /** Play cannot go on without one of its actions, so it cannot be dismissed. */
  readonly isBlocking?: boolean;
}

/** In milliseconds. */
const REFUSAL_SHOWN = 8000;

const notices = new Store<readonly Notice[]>([]);
let refusalTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a notice above the page, until it is dismissed. */
export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ topic }) => topic !== notice.topic), notice];
}

/** Takes down the notice on `topic`. */
export function dismiss(topic: string): void {
  notices.value = notices.value.filter((notice) => notice.topic !== topic);
}

/** An exception's own words. The packages write theirs for players. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Follows something that the player has asked of a table, and says why if it is refused. */
export function attempt<Result>(request: Promise<Result>): Promise<Result> {
  if (notices.value.some(({ topic }) => topic === "refusal")) dismiss("refusal");
  request.catch(showRefusal);
  return request;
}

/** Says why a table has refused, for some seconds or until the page is left. */
export function showRefusal(error: unknown): void {
  notify({ topic: "refusal", text: messageOf(error) });
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => dismiss("refusal"), REFUSAL_SHOWN);
}

/** The notices that are up. */
export function Notices(): VNode {
  useChanges(notices);
  useWindowEvent("hashchange", () => dismiss("refusal"));
  return (
    <div class="notices">
      {notices.value.map(({ topic, text, actions, isBlocking }) => (
        <div key={topic} class="notice abreast" role="alert">
          <p>{text}</p>
          {actions?.map((button) => (
            <Button key={button.label} {...button} />
          ))}
          {!isBlocking && (
            <Button label="Dismiss" icon="close" look="icon" onClick={() => dismiss(topic)} />
          )}
        </div>
      ))}
    </div>
  );
}
