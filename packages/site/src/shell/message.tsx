import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { makeRoute, parseRoute } from "./route";
import { hasServer, site } from "./site";

/** A page that has only something to say, and a `way` on: by default, home or to the lobby. */
export function Message({ title, text, way }: { title: string; text: string; way?: VNode }): VNode {
  const isOnline = hasServer && "name" in parseRoute(location.hash);
  const label = isOnline ? "Play online" : site.only ? "To the game" : "Choose a game";
  return (
    <div class="message card stack" role="alert">
      <h1>{title}</h1>
      <p>{text}</p>
      {way ?? <Button label={label} look="primary" to={makeRoute(isOnline ? "online" : "")} />}
    </div>
  );
}

interface LoadedProps<Value> {
  /** It is called once. */
  load(): Promise<Value>;
  /** The heading over the reason, if that fails. */
  failure: string;
  /** The way on from there. */
  way?: VNode;
  children(value: Value): VNode;
}

/** A page that has to wait for something first. */
export function Loaded<Value>({ load, failure, way, children }: LoadedProps<Value>): VNode {
  const [{ value, error }, settle] = useState<{ value?: Value; error?: Error }>({});
  useLayoutEffect(() => {
    load().then(
      (value) => settle({ value }),
      (error: Error) => settle({ error }),
    );
  }, []);
  if (error) return <Message title={failure} text={error.message} way={way} />;
  return value ? children(value) : <p class="loading">Loading…</p>;
}
