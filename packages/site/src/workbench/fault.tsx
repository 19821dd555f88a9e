import type { VNode } from "preact";
import { Button } from "../ui/button";
import { Store, useChanges } from "../ui/hooks";
import { messageOf } from "../ui/notices";
import { useTask } from "../ui/tasks";

const fault = new Store<unknown>(undefined);

/** Shows an error above the workbench, or with `undefined` takes it down. */
export function report(error: unknown): void {
  if (error !== fault.value) fault.value = error;
}

/** The last error that was reported. */
export function Fault(): VNode | null {
  useChanges(fault);
  if (fault.value === undefined) return null;
  return (
    <Trouble error={fault.value}>
      <Button label="Dismiss" icon="close" look="icon" onClick={() => report(undefined)} />
    </Trouble>
  );
}

/** An error, with the author's file, line and code, which the command finds by its source maps. */
export function Trouble(props: { lead?: string; error: unknown; children?: VNode }): VNode {
  const { lead, error, children } = props;
  const query = new URLSearchParams({ stack: `${Object(error).stack}`.slice(-4000) });
  const locate = async (): Promise<string> => (await fetch(`/@games/where?${query}`)).text();
  const { result: where } = useTask("Finding the line", locate, [error]);
  return (
    <div class="bench-trouble card" role="alert">
      <div>
        <p class="problem">
          {lead} {messageOf(error)}
        </p>
        {where && <pre>{where}</pre>}
      </div>
      {children}
    </div>
  );
}
