import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Message } from "./message";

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
