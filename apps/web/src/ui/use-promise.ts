import { useLayoutEffect, useState } from "preact/hooks";

/** Starts `load` once, and gives its value or its error when it has settled. */
export function usePromise<Value>(load: () => Promise<Value>): { value?: Value; error?: Error } {
  const [settled, setSettled] = useState<{ value?: Value; error?: Error }>({});
  useLayoutEffect(() => {
    load().then(
      (value) => setSettled({ value }),
      (error: Error) => setSettled({ error }),
    );
  }, []);
  return settled;
}
