import type { VNode } from "preact";
import { makeRoute } from "../shell/route";
import { Message } from "../ui/message";
import { usePromise } from "../ui/use-promise";

interface LoadedProps<Value> {
  /** The heading over the reason, if `load` fails. */
  failure: string;
  load(): Promise<Value>;
  children(value: Value): VNode;
}

/** A page that needs an answer from the server first. */
export function Loaded<Value>({ failure, load, children }: LoadedProps<Value>): VNode {
  const { value, error } = usePromise(load);
  if (value) return children(value);
  return error ? <DeadEnd title={failure} text={error.message} /> : <p class="loading">Loading…</p>;
}

/** A page from which the only way on is to the lobby. */
export function DeadEnd({ title, text }: { title: string; text: string }): VNode {
  return (
    <Message title={title} text={text}>
      <a class="button is-primary" href={makeRoute("online")}>
        Play online
      </a>
    </Message>
  );
}
